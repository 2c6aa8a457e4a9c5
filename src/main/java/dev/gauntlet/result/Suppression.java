package dev.gauntlet.result;

import static java.util.Objects.requireNonNull;

/** A candidate that verification dropped; {@code concern} is its title. */
public record Suppression(
    String concern,
    String reason,
    String path,
    int line,
    Severity severity,
    String agent,
    boolean security) {

  public static Suppression of(Finding finding, String reason) {
    return new Suppression(
        finding.title(),
        reason,
        requireNonNull(finding.path()),
        requireNonNull(finding.line()),
        finding.severity(),
        finding.agent(),
        finding.security());
  }
}
