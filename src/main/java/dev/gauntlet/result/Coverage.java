package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/** What became of one file in scope. The note of a skipped file gives the cause. */
public record Coverage(String path, Outcome outcome, @Nullable String note) {

  /** Where reviewers differ on a file, the earliest of these stands. */
  public enum Outcome implements Worded {
    SKIPPED,
    FINDING,
    CLEAN,
    SPOT_CHECKED
  }

  public static Coverage skipped(String path, String cause) {
    return new Coverage(path, Outcome.SKIPPED, cause);
  }

  /** This row merged with another for the same file. */
  public Coverage with(Coverage other) {
    var graver = outcome.compareTo(other.outcome) <= 0 ? this : other;
    return graver.note != null
        ? graver
        : new Coverage(path, graver.outcome, note != null ? note : other.note);
  }

  public boolean wasRead() {
    return outcome != Outcome.SKIPPED;
  }
}
