package dev.gauntlet.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the operator, or the user of the command line, has set: variables and GAUNTLET_CONFIG. */
public record OperatorSettings(
    Mode mode,
    URI gitHub,
    Path data,
    Map<String, Seat> seats,
    Limits limits,
    RepositorySettings defaults) {

  public static OperatorSettings from(Environment environment) {
    var fields = file(environment).fields("routes", "seats", "limits", "defaults");
    return new OperatorSettings(
        Mode.from(environment),
        environment.url("GAUNTLET_GITHUB_URL").orElse(URI.create("https://github.com")),
        dataFolder(environment),
        seats(fields.section("seats"), Routes.from(fields.section("routes"), environment)),
        Limits.from(fields.section("limits")),
        RepositorySettings.BUILT_IN.overriddenBy(fields.section("defaults")));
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
          : YamlValue.parse(name.get(), new String(Files.readAllBytes(Path.of(name.get())), UTF_8));
    } catch (IOException e) {
      throw new SettingsException(
          "GAUNTLET_CONFIG names %s, which is not a readable file.".formatted(name.orElseThrow()));
    }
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

  private static Map<String, Seat> seats(YamlValue yaml, Map<String, Route> routes) {
    var personas = Resources.list("personas").stream().map(file -> file.replace(".yml", ""));
    var usual = Optional.ofNullable(routes.get(Routes.DEFAULT));
    var seats = new HashMap<String, Seat>();
    usual.ifPresent(route -> seats.put(Routes.DEFAULT, new Seat(route, Optional.empty())));
    yaml.fields(Stream.concat(Stream.of(Routes.DEFAULT), personas).toList())
        .values()
        .forEach((persona, value) -> {
          var fields = value.fields("route", "alternate");
          var route =
              fields.get("route").isEmpty() && usual.isPresent()
                  ? usual.get()
                  : fields.require("route").choice(routes);
          seats.put(
              persona, new Seat(route, fields.get("alternate").map(name -> name.choice(routes))));
        });
    if (!routes.isEmpty() && !seats.containsKey(Routes.DEFAULT)) {
      throw yaml.error(
          "no route is the default. Name one of them \"default\", or choose one under seats, as in \"default: {route: %s}\""
              .formatted(routes.keySet().iterator().next()));
    }
    return Map.copyOf(seats);
  }
}
