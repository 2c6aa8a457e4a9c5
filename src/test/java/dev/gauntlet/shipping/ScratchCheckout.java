package dev.gauntlet.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The real launcher in a checkout of its own, on a machine whose Java and Maven are scripts. */
final class ScratchCheckout {
  record Run(int status, List<String> out, String err) {}

  private static final List<String> SYSTEM_TOOLS =
      List.of(
          "cat",
          "cksum",
          "find",
          "git",
          "ln",
          "locale",
          "mkdir",
          "mv",
          "readlink",
          "rm",
          "sleep",
          "touch",
          "uname");

  final Path machine;
  final Path checkout;
  final Path elsewhere;
  final Path bin;
  final Map<String, String> environment = new HashMap<>();
  Path launcher;

  ScratchCheckout(Path folder) throws IOException {
    machine = folder.toRealPath();
    checkout = machine.resolve("my checkout");
    elsewhere = Files.createDirectory(machine.resolve("other folder"));
    bin = Files.createDirectory(machine.resolve("bin"));
    launcher = executable(checkout.resolve("gauntlet"), Files.readString(Path.of("gauntlet")));
    // The search's absolute paths move into the scratch machine, away from the real JDKs.
    var search = "src/main/sh/find-jdk.sh";
    write(
        checkout.resolve(search),
        Files.readString(Path.of(search)).replaceAll(" /(?=usr|opt|Library)", " \"\\$MACHINE\"/"));
    write(
        checkout.resolve("src/main/sh/start.sh"),
        Files.readString(Path.of("src/main/sh/start.sh")));
    write(checkout.resolve("pom.xml"), "<project/>");
    write(checkout.resolve("app-manifest.yml"), "name: Gauntlet");
    write(checkout.resolve("src/main/resources/prompt.md"), "Review this.");
    for (var tool : SYSTEM_TOOLS) {
      script(bin.resolve(tool), "exec '" + onPath(tool) + "' \"$@\"");
    }
    maven("");
    environment.put("MACHINE", machine.toString());
    environment.put("HOME", machine.resolve("home").toString());
    environment.put("PATH", bin.toString());
  }

  /** Installs a JDK whose {@code java} prints its own path, then its arguments, one a line. */
  Path jdk(String home, String version) throws IOException {
    var jdk = machine.resolve(home);
    write(jdk.resolve("release"), "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"" + version + "\"\n");
    script(jdk.resolve("bin/javac"), "");
    script(jdk.resolve("bin/java"), "printf '%s\\n' \"$0\" \"$@\"");
    return jdk;
  }

  /** Installs a chatty Maven that reads all its input, builds, and then runs {@code ending}. */
  void maven(String ending) throws IOException {
    script(
        bin.resolve("mvn"),
        """
        echo "$JAVA_HOME $*" >>"$MACHINE/builds"
        echo 'Maven chatter'
        cat >/dev/null
        mkdir -p target/classes target/test-classes
        for file in src/main/resources/*; do touch "target/classes/${file##*/}"; done
        printf '/libraries/a b.jar' >target/test.classpath
        touch target/gauntlet.jar
        """
            + ending);
  }

  /** Each build so far, as its JAVA_HOME and its arguments. */
  List<String> builds() throws IOException {
    return Files.readAllLines(machine.resolve("builds"));
  }

  /** Dates the whole checkout in the past, so that the next edit is newer on any file system. */
  void age() throws IOException {
    try (var paths = Files.walk(checkout)) {
      for (var path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
      }
    }
  }

  Process start(String... arguments) throws IOException {
    var command = Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments)).toList();
    var builder = new ProcessBuilder(command).directory(elsewhere.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  Run run(String... arguments) throws IOException, InterruptedException {
    return finish(start(arguments));
  }

  static Run finish(Process process) throws IOException, InterruptedException {
    process.getOutputStream().close();
    var out = new String(process.getInputStream().readAllBytes(), UTF_8);
    var err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out.lines().toList(), err);
  }

  static Path script(Path file, String body) throws IOException {
    return executable(file, "#!/bin/sh\n" + body + "\n");
  }

  private static Path executable(Path file, String text) throws IOException {
    return Files.setPosixFilePermissions(
        write(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static Path onPath(String tool) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(tool + " is not on the PATH"));
  }
}
