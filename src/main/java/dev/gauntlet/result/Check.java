package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/** A build, lint or test command, and how it ended. */
public record Check(String command, Outcome result, @Nullable String note) {
  public enum Outcome implements Worded {
    PASS,
    FAIL,
    TIMEOUT,
    SKIPPED,
    NOT_APPLICABLE
  }
}
