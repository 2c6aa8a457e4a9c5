package dev.gauntlet.settings;

import java.util.Optional;

/** The route that a persona reads on, and the only other that may stand in for it. */
public record Seat(Route route, Optional<Route> alternate) {}
