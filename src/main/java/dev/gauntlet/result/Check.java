package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/**
 * A build, lint or test command, a check of the repository's own CI, or a measure of coverage.
 *
 * @param note why it was not run, or what else there is to know
 * @param cwd the folder in the repository where it ran
 */
public record Check(
    String command,
    Outcome result,
    Source source,
    @Nullable String note,
    @Nullable String cwd,
    @Nullable Integer exitCode,
    @Nullable Long durationMs,
    @Nullable String outputTail) {

  public enum Outcome implements Worded {
    PASS,
    FAIL,
    TIMEOUT,
    PENDING,
    SKIPPED,
    NOT_APPLICABLE
  }

  /** How it is known. Only of {@code RUNNER} can it be said that Gauntlet ran it. */
  public enum Source implements Worded {
    OBSERVED,
    RUNNER,
    COVERAGE
  }

  public Check(String command, Outcome result, Source source, @Nullable String note) {
    this(command, result, source, note, null, null, null, null);
  }

  boolean wasRunHere() {
    return source == Source.RUNNER && exitCode != null;
  }
}
