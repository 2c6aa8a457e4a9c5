package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/** A reviewer's point that did not qualify as a finding, with the reason. */
public record Comment(
    String commentId,
    Reason reason,
    @Nullable String path,
    @Nullable Integer line,
    Severity severity,
    double confidence,
    String title,
    String body,
    String agent,
    boolean security) {

  public enum Reason implements Worded {
    LOW_CONFIDENCE,
    /** The code that it quotes is nowhere in the file that it names. */
    UNANCHORED,
    /** The code that it quotes exists, and the change left it alone. */
    UNTOUCHED
  }

  /** A blocker that could not be placed might be real, so the review cannot approve. */
  public boolean losesBlocker() {
    return reason == Reason.UNANCHORED && severity.blocks();
  }
}
