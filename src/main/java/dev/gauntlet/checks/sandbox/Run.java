package dev.gauntlet.checks.sandbox;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Wording;
import java.time.Duration;

/**
 * How a command ended.
 *
 * @param status the exit status; never 0 unless it {@code EXITED}
 * @param output the end of what it printed, masked
 * @param note why it was stopped or not started; else empty
 */
public record Run(Ending ending, int status, String output, Duration duration, String note) {
  private static final int TAIL_CHARACTERS = 4_000;

  public enum Ending {
    EXITED,
    TIMED_OUT,
    /** For a limit other than time, or by its owner. */
    STOPPED,
    NOT_STARTED
  }

  static Run notStarted(String why) {
    return new Run(Ending.NOT_STARTED, -1, "", Duration.ZERO, why);
  }

  public boolean passed() {
    return status == 0;
  }

  public Check.Outcome outcome() {
    return switch (ending) {
      case NOT_STARTED -> Check.Outcome.SKIPPED;
      case TIMED_OUT -> Check.Outcome.TIMEOUT;
      case EXITED, STOPPED -> passed() ? Check.Outcome.PASS : Check.Outcome.FAIL;
    };
  }

  /** {@code where} names the tree, as in "at 4f2a…". */
  public Check asCheck(String command, String where) {
    return ending == Ending.NOT_STARTED
        ? new Check(command, outcome(), Check.Source.RUNNER, note)
        : new Check(
            command,
            outcome(),
            Check.Source.RUNNER,
            ("Run " + where + ". " + note).strip(),
            null,
            status,
            duration.toMillis(),
            passed() ? null : tail());
  }

  /** As much of the output as suits a report. */
  public String tail() {
    return Wording.tail(output, TAIL_CHARACTERS);
  }
}
