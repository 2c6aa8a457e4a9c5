package dev.gauntlet.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The route that a persona reads on, and the only other that may stand in for it. */
public record Seat(Route route, Optional<Route> alternate) {
  private static final List<String> KEYS = List.of("route", "alternate");

  /** By persona or lane, and under "default" for the others. */
  static Map<String, Seat> allIn(YamlValue.Fields file, Map<String, Route> routes) {
    var lanes = Resources.list("prompts/audit/lanes").stream().map(name -> name.replace(".md", ""));
    var personas = Stream.concat(OwnPersona.builtInNames(), lanes);
    var declared =
        file.section("seats").fields(Stream.concat(Stream.of(Routes.DEFAULT), personas).toList());
    var usual =
        declared
            .section(Routes.DEFAULT)
            .fields(KEYS)
            .get("route")
            .map(name -> name.choice(routes))
            .or(() -> Optional.ofNullable(routes.get(Routes.DEFAULT)));
    if (usual.isEmpty() && !routes.isEmpty()) {
      throw file.section("routes")
          .error(
              "no route is the default. Name one of them \"default\", or choose one under seats, as in \"default: {route: %s}\""
                  .formatted(routes.keySet().iterator().next()));
    }
    var seats = new HashMap<String, Seat>();
    usual.ifPresent(route -> seats.put(Routes.DEFAULT, new Seat(route, Optional.empty())));
    declared
        .values()
        .forEach((persona, value) -> {
          var fields = value.fields(KEYS);
          var route =
              fields.get("route").isEmpty() && usual.isPresent()
                  ? usual.get()
                  : fields.require("route").choice(routes);
          seats.put(
              persona, new Seat(route, fields.get("alternate").map(name -> name.choice(routes))));
        });
    return Map.copyOf(seats);
  }

  public Stream<Route> routes() {
    return Stream.concat(Stream.of(route), alternate.stream());
  }
}
