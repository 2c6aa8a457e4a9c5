package dev.gauntlet.result;

/** A candidate that verification dropped; {@code concern} is its title. */
public record Suppression(
    String concern,
    String reason,
    String path,
    int line,
    Severity severity,
    String agent,
    boolean security) {}
