package dev.gauntlet.checks.sandbox;

import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the host reaches its package registries: mirrors, proxies and certificates, no passwords. */
record Registries(Environment environment, Toolchains toolchains) {
  private static final Pattern ADDRESSES =
      Pattern.compile(
          "(?i)(https?|no)_proxy|npm_config_registry|(COREPACK_NPM|YARN)_REGISTRY|YARN_NPM_REGISTRY_SERVER|(PIP|UV)_INDEX_URL|GOPROXY");
  private static final List<String> CERTIFICATES =
      List.of(
          "SSL_CERT_FILE",
          "NODE_EXTRA_CA_CERTS",
          "REQUESTS_CA_BUNDLE",
          "CURL_CA_BUNDLE",
          "PIP_CERT",
          "GIT_SSL_CAINFO",
          "CARGO_HTTP_CAINFO");
  private static final Pattern NPM_SETTING =
      Pattern.compile(
          "(?m)^[ \\t]*((?:@[\\w.-]+:)?registry|(?:https-|no)?proxy|cafile)[ \\t]*=[ \\t]*(\\S+)");
  private static final Pattern LOGIN = Pattern.compile("(?<=^|//|[,|])[^/\\s,|]*@");

  Map<String, String> variables() {
    var variables = new HashMap<String, String>();
    environment
        .variables()
        .forEach((name, value) -> {
          if (ADDRESSES.matcher(name).matches()) {
            variables.put(name, withoutLogin(value));
          } else if (CERTIFICATES.contains(name)) {
            variables.put(name, value);
          }
        });
    return variables;
  }

  /** The files that name lookups and the settings above need. */
  List<Path> hostFiles() {
    return Stream.of(
            Stream.of("/etc/resolv.conf", "/etc/hosts"),
            CERTIFICATES.stream().flatMap(name -> environment.get(name).stream()),
            Stream.ofNullable(npm().get("cafile")))
        .flatMap(names -> names)
        .map(Path::of)
        .filter(file -> file.isAbsolute() && Files.isRegularFile(file))
        .toList();
  }

  /** Settings for the sandbox's home folder, by their paths in it. */
  Map<String, String> homeFiles() {
    var npmrc = new StringBuilder();
    npm().forEach((key, value) -> npmrc.append(key + "=" + withoutLogin(value) + "\n"));
    var maven =
        Stream.concat(
            Stream.of(toolchains.home().resolve(".m2/settings.xml")),
            toolchains.installation("mvn").map(root -> root.resolve("conf/settings.xml")).stream());
    return Map.of(
        ".npmrc",
        npmrc.toString(),
        ".m2/settings.xml",
        MavenSettings.routesIn(maven.filter(Files::isReadable).toList()));
  }

  private Map<String, String> npm() {
    var settings = new TreeMap<String, String>();
    Stream.concat(
            toolchains.installation("node").map(root -> root.resolve("etc/npmrc")).stream(),
            Stream.of(toolchains.home().resolve(".npmrc")))
        .filter(Files::isReadable)
        .flatMap(file -> NPM_SETTING.matcher(text(file)).results())
        .forEach(setting -> settings.put(setting.group(1), setting.group(2)));
    return settings;
  }

  static String withoutLogin(String address) {
    return LOGIN.matcher(address).replaceAll("").replaceAll("\\?.*", "");
  }

  private static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
