package dev.gauntlet.settings;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** What the operator, or the user of the command line, has set: variables and GAUNTLET_CONFIG. */
public record OperatorSettings(
    Mode mode,
    URI gitHub,
    Path data,
    Map<String, Seat> seats,
    Limits limits,
    Access access,
    RunnerSettings runner,
    PreviewHosts previewHosts,
    RepositorySettings defaults,
    Upkeep upkeep) {

  public static OperatorSettings from(Environment environment) {
    var fields =
        file(environment)
            .fields(
                "routes",
                "seats",
                "limits",
                "accounts",
                "publish",
                "runner",
                "previewHosts",
                "defaults",
                "server");
    var limits = Limits.from(fields.section("limits"));
    var access = Access.from(fields);
    return new OperatorSettings(
        Mode.from(environment),
        gitHub(environment),
        dataFolder(environment),
        Seat.allIn(fields, Routes.from(fields.section("routes"), environment)),
        limits,
        access,
        RunnerSettings.from(fields.section("runner"), access),
        PreviewHosts.from(fields.section("previewHosts")),
        RepositorySettings.builtIn(limits.ceiling()).overriddenBy(fields.section("defaults")),
        Upkeep.from(fields.section("server")));
  }

  /** Empty where no model is set for {@code persona}. */
  public Optional<Seat> seatFor(String persona) {
    return Optional.ofNullable(seats.getOrDefault(persona, seats.get(Routes.DEFAULT)));
  }

  /** It holds private source code, so a new one is for its owner alone. */
  public Path createDataFolder() {
    try {
      Files.createDirectories(
          data, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } catch (IOException e) {
      throw new SettingsException(
          "The data folder %s cannot be made (%s). Set GAUNTLET_DATA to another."
              .formatted(data, e));
    }
    if (!Files.isWritable(data)) {
      throw new SettingsException(
          "The data folder %s cannot be written to. Set GAUNTLET_DATA to another.".formatted(data));
    }
    return data;
  }

  private static YamlValue file(Environment environment) {
    var name = environment.get("GAUNTLET_CONFIG");
    try {
      return name.isEmpty()
          ? YamlValue.parse("", "")
          : YamlValue.read(name.get(), Files.readAllBytes(Path.of(name.get())));
    } catch (IOException e) {
      throw new SettingsException(
          "GAUNTLET_CONFIG names %s, which is not a readable file.".formatted(name.orElseThrow()));
    }
  }

  private static URI gitHub(Environment environment) {
    var url = environment.url("GAUNTLET_GITHUB_URL").orElse(URI.create("https://github.com"));
    if (!url.getPath().isEmpty() || "api.github.com".equalsIgnoreCase(url.getHost())) {
      throw new SettingsException(
          "GAUNTLET_GITHUB_URL must be the address of the site, such as https://github.com, not"
              + " that of its API or of a repository.");
    }
    return url;
  }

  private static Path dataFolder(Environment environment) {
    var home = environment.get("HOME").orElse(System.getProperty("user.home"));
    var shared =
        environment.get("XDG_DATA_HOME").map(Path::of).orElse(Path.of(home, ".local", "share"));
    return environment
        .get("GAUNTLET_DATA")
        .map(Path::of)
        .orElse(shared.resolve("gauntlet"))
        .toAbsolutePath();
  }
}
