package dev.gauntlet.settings;

import java.util.Optional;
import java.util.stream.Stream;

/** The route that a persona reads on, and the only other that may stand in for it. */
public record Seat(Route route, Optional<Route> alternate) {
  public Stream<Route> routes() {
    return Stream.concat(Stream.of(route), alternate.stream());
  }
}
