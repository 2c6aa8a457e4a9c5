package dev.gauntlet.checks.sandbox;

import dev.gauntlet.process.Folder;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a sandbox sees of the host, all of it read-only, as bubblewrap's arguments. */
record HostView(Environment environment, Path data, Toolchains toolchains) {
  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");

  /** The rest of /etc holds keys and passwords, which a sandbox started by root could read. */
  private static final String IN_ETC =
      "{alternatives,ld.so.*,java*,maven,fonts,chromium*,localtime,timezone,os-release,debian_version,"
          + "nsswitch.conf,protocols,services,mime.types,python3*,crypto-policies}";

  private static final List<String> CERTIFICATES =
      List.of(
          "/etc/ssl/certs",
          "/etc/ssl/cert.pem",
          "/etc/ssl/openssl.cnf",
          "/etc/pki/ca-trust",
          "/etc/pki/java",
          "/etc/pki/tls/certs",
          "/etc/ca-certificates");

  static List<String> system() {
    return SYSTEM.stream()
        .map(Path::of)
        .flatMap(folder ->
            Toolchains.real(folder).stream()
                .flatMap(real ->
                    Stream.of(
                        real.equals(folder) ? "--ro-bind" : "--symlink",
                        real.toString(),
                        folder.toString())))
        .toList();
  }

  /**
   * @param more further files of the host to show
   * @param made files to show that the host does not have, by their paths
   * @param scratch where to keep those
   */
  List<String> mounts(List<Path> more, Map<String, String> made, Folder scratch)
      throws IOException {
    var shown = new TreeSet<>(toolchains.folders());
    shown.addAll(more);
    CERTIFICATES.stream().map(Path::of).forEach(shown::add);
    try (var entries = Files.newDirectoryStream(Path.of("/etc"), IN_ETC)) {
      entries.forEach(shown::add);
    }
    var system = SYSTEM.stream().map(Path::of).toList();
    var secrets = secrets();
    shown.removeIf(
        path -> !Files.exists(path) || isUnder(path, secrets) || path.equals(Path.of("/tmp")));

    // Sorted, so that the mount of a folder comes before those inside it.
    var mounts = new TreeMap<Path, List<String>>();
    var files = new HashMap<>(made);
    var covered = new ArrayList<Path>();
    for (var path : Stream.concat(secrets.stream(), personal()).toList()) {
      if (isUnder(path, system) || isUnder(path, shown)) {
        if (Files.isDirectory(path)) {
          covered.add(path);
          mounts.put(path, List.of("--tmpfs", path.toString()));
        } else {
          files.put(path.toString(), path.endsWith("settings.xml") ? "<settings/>" : "");
        }
      }
    }
    for (var path : shown) {
      var isSeen = isUnder(path, system) || shown.headSet(path).stream().anyMatch(path::startsWith);
      if (!isSeen || isUnder(path, covered)) {
        mounts.putIfAbsent(path, List.of("--ro-bind", path.toString(), path.toString()));
      }
    }
    Files.createDirectories(scratch.root());
    for (var file : files.entrySet()) {
      var source = Files.writeString(Files.createTempFile(scratch.root(), "", ""), file.getValue());
      mounts.put(Path.of(file.getKey()), List.of("--ro-bind", source.toString(), file.getKey()));
    }
    var words = new ArrayList<>(system());
    mounts.values().forEach(words::addAll);
    covered.forEach(folder -> words.addAll(List.of("--remount-ro", folder.toString())));
    return words;
  }

  /** Gauntlet's own files, and the tools' settings, which may hold a registry's password. */
  private List<Path> secrets() {
    var named =
        Stream.of("GAUNTLET_CONFIG", "GAUNTLET_PRIVATE_KEY")
            .flatMap(name -> environment.get(name).stream())
            .map(Path::of);
    var ofTools =
        Stream.concat(
                Stream.of(Path.of("/usr"), Path.of("/usr/local")),
                Stream.concat(
                    toolchains.folders().stream(), toolchains.installation("mvn").stream()))
            .flatMap(root ->
                Stream.of("conf/settings.xml", "etc/npmrc", "pip.conf", ".condarc")
                    .map(root::resolve));
    return Stream.of(Stream.of(data, Path.of("/etc/maven/settings.xml")), named, ofTools)
        .flatMap(paths -> paths)
        .flatMap(path -> Toolchains.real(path).stream())
        .distinct()
        .toList();
  }

  /** Folders that are hidden but for the toolchains inside them. */
  private Stream<Path> personal() {
    return Stream.of(
            toolchains.home(), Path.of(System.getProperty("java.io.tmpdir")), Path.of("/usr/src"))
        .flatMap(path -> Toolchains.real(path).stream());
  }

  private static boolean isUnder(Path path, Collection<Path> folders) {
    return folders.stream().anyMatch(path::startsWith);
  }
}
