package dev.gauntlet.result;

import java.util.Comparator;
import java.util.List;

/** A grade for the change, which follows from its worst finding. */
public record Quality(Rating rating, String notes) {

  public enum Rating implements Worded {
    EXCELLENT,
    GOOD,
    NEEDS_WORK,
    POOR,
    UNRATED
  }

  static Quality of(List<Finding> findings, List<String> gaps, long filesRead) {
    var worst = findings.stream().map(Finding::severity).min(Comparator.naturalOrder());
    if (worst.filter(Severity::blocks).isEmpty() && (!gaps.isEmpty() || filesRead == 0)) {
      return new Quality(Rating.UNRATED, "Too little was reviewed to rate the change.");
    }
    return worst
        .map(severity -> new Quality(ratingFor(severity), "The worst finding is " + severity + "."))
        .orElse(new Quality(Rating.EXCELLENT, "Nothing was found."));
  }

  private static Rating ratingFor(Severity worst) {
    return switch (worst) {
      case P0 -> Rating.POOR;
      case P1 -> Rating.NEEDS_WORK;
      case P2, P3 -> Rating.GOOD;
    };
  }
}
