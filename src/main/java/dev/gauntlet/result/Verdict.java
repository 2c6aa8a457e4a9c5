package dev.gauntlet.result;

import java.util.List;

public enum Verdict implements Worded {
  APPROVE,
  REQUEST_CHANGES,
  INCOMPLETE;

  /** A blocker requests changes; short of that, any gap in the review withholds approval. */
  static Verdict of(List<Finding> findings, List<String> gaps) {
    if (findings.stream().anyMatch(Finding::blocks)) {
      return REQUEST_CHANGES;
    }
    return gaps.isEmpty() ? APPROVE : INCOMPLETE;
  }

  static Verdict of(Acceptance.Status status) {
    return switch (status) {
      case VERIFIED -> APPROVE;
      case EXHAUSTED -> REQUEST_CHANGES;
      case PARTIAL, BLOCKED -> INCOMPLETE;
    };
  }
}
