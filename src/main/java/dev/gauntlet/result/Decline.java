package dev.gauntlet.result;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.secrets.Secrets;

/** A maintainer's decision not to act on a finding. {@code reason} may be empty. */
public record Decline(String findingId, String path, String title, String by, String reason) {
  private static final int LONGEST_REASON = 1_000;

  public static Decline of(Finding finding, String by, String reason) {
    return new Decline(
        finding.findingId(),
        requireNonNullElse(finding.path(), ""),
        finding.title(),
        by,
        Wording.clip(Secrets.mask(reason.strip()), LONGEST_REASON));
  }
}
