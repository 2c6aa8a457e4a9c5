package dev.gauntlet.result;

import java.util.Comparator;
import java.util.Objects;

/** An audit's three grades of finding, from worst to least. */
public enum Band implements Worded {
  MUST_FIX,
  SHOULD_FIX,
  NIT;

  /** The order of a punch list: what stands first, then by band, then by place. */
  public static final Comparator<Finding> ORDER =
      Comparator.comparing((Finding finding) -> !finding.stands())
          .thenComparing(Band::of)
          .thenComparing(finding -> Objects.requireNonNullElse(finding.path(), ""))
          .thenComparing(finding -> Objects.requireNonNullElse(finding.line(), 0));

  public static Band of(Finding finding) {
    return switch (finding.severity()) {
      case P0, P1 -> MUST_FIX;
      case P2 -> SHOULD_FIX;
      case P3 -> NIT;
    };
  }
}
