package dev.gauntlet.result;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A candidate that verification dropped; {@code concern} is its title.
 *
 * @param adr the governing ADR that settles it
 * @param failureModel the entry that accepts it; never set together with {@code adr}
 */
public record Suppression(
    String concern,
    String reason,
    String path,
    int line,
    Severity severity,
    String agent,
    boolean security,
    @Nullable String adr,
    @Nullable String failureModel) {

  public static Suppression of(Finding finding, String reason) {
    return of(finding, reason, null, null);
  }

  public static Suppression of(
      Finding finding, String reason, @Nullable String adr, @Nullable String failureModel) {
    return new Suppression(
        finding.title(),
        adr == null || reason.contains(adr) ? reason : "ADR " + adr + " settles it. " + reason,
        requireNonNull(finding.path()),
        requireNonNull(finding.line()),
        finding.severity(),
        finding.agent(),
        finding.security(),
        adr,
        failureModel);
  }

  /** Whether it may be true, and a decision on record sets it aside. */
  public boolean wasSettled() {
    return adr != null || failureModel != null;
  }
}
