package dev.gauntlet.checks.sandbox;

import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The build tools that the host has on its PATH and in JAVA_HOME. All paths are real ones. */
record Toolchains(Environment environment) {
  /** Programs that need the folders beside their own. */
  private static final List<String> PROGRAMS =
      List.of(
          "java",
          "mvn",
          "gradle",
          "node",
          "npm",
          "pnpm",
          "yarn",
          "corepack",
          "go",
          "rustc",
          "python3",
          "ruby");

  Path home() {
    var home = Path.of(environment.get("HOME").orElse(System.getProperty("user.home")));
    return real(home).orElse(home);
  }

  Optional<Path> find(String program) {
    return path().stream()
        .map(folder -> folder.resolve(program))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst()
        .flatMap(Toolchains::real);
  }

  /** The folder above a program's {@code bin}. */
  Optional<Path> installation(String program) {
    return find(program).map(Path::getParent).map(Path::getParent);
  }

  /** What a sandbox must see for the tools to run. Never the home folder, nor one above it. */
  List<Path> folders() {
    var installations =
        PROGRAMS.stream()
            .flatMap(program -> installation(program).stream())
            .filter(root -> !root.endsWith(".local"))
            .filter(root ->
                Stream.of("lib", "libexec", "dist")
                    .map(root::resolve)
                    .anyMatch(Files::isDirectory));
    return Stream.of(path().stream(), installations, homes().values().stream())
        .flatMap(folders -> folders)
        .filter(folder -> !home().startsWith(folder))
        .distinct()
        .toList();
  }

  Map<String, String> variables() {
    var variables = new HashMap<String, String>();
    homes().forEach((name, folder) -> variables.put(name, folder.toString()));
    variables.put("PATH", path().stream().map(Path::toString).collect(Collectors.joining(":")));
    return variables;
  }

  private Map<String, Path> homes() {
    var homes = new HashMap<String, Path>();
    real(home().resolve(".rustup")).ifPresent(folder -> homes.put("RUSTUP_HOME", folder));
    installation("javac")
        .filter(root -> Files.exists(root.resolve("release")))
        .ifPresent(root -> homes.put("JAVA_HOME", root));
    for (var name : List.of("JAVA_HOME", "RUSTUP_HOME")) {
      environment
          .get(name)
          .map(Path::of)
          .flatMap(Toolchains::real)
          .ifPresent(folder -> homes.put(name, folder));
    }
    return homes;
  }

  private List<Path> path() {
    return Stream.of(environment.get("PATH").orElse("/usr/local/bin:/usr/bin:/bin").split(":"))
        .map(Path::of)
        .filter(Path::isAbsolute)
        .flatMap(folder -> real(folder).stream())
        .distinct()
        .toList();
  }

  static Optional<Path> real(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
