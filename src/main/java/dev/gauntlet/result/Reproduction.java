package dev.gauntlet.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tests that Gauntlet ran to show a finding, or to check a claim.
 *
 * @param note what they came to, or why there are none
 * @param tries in order; the outcome is that of the last
 */
public record Reproduction(Outcome outcome, String note, List<Try> tries) {

  public static Reproduction untried(String why) {
    return new Reproduction(Outcome.NOT_SHOWN, why, List.of());
  }

  public enum Outcome implements Worded {
    /** The test saw the fault, or saw that the claim is false. */
    SHOWN,
    /** The test ran and passed. For a finding, that proves nothing. */
    PASSED,
    NOT_SHOWN
  }

  /**
   * One test, and what came of it.
   *
   * @param test the text of the file at {@code path}
   * @param output the end of what {@code command} printed on the head; absent if it was not run
   */
  public record Try(
      String path, String test, String command, @Nullable String output, String note) {}
}
