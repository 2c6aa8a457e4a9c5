package dev.gauntlet.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The walk through a change's deployed preview, or why there was none.
 *
 * @param attempted whether a browser was started
 * @param notes the reason for the result
 * @param refused the origins that pages asked for and may not reach
 * @param screenshots files on the machine that made the walk
 */
public record Preview(
    boolean attempted,
    Outcome result,
    @Nullable String url,
    String notes,
    List<String> steps,
    List<String> consoleErrors,
    List<String> refused,
    List<String> screenshots) {
  /** The {@code agent} of the finding that a failed walk is. */
  public static final String AGENT = "preview";

  public enum Outcome implements Worded {
    PASS,
    FAIL,
    SKIPPED
  }

  public static Preview skipped(String why) {
    return new Preview(
        false, Outcome.SKIPPED, null, why, List.of(), List.of(), List.of(), List.of());
  }
}
