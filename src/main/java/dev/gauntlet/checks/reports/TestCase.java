package dev.gauntlet.checks.reports;

import dev.gauntlet.result.Worded;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.regex.Pattern;

/**
 * One test in a report.
 *
 * @param file as the report gives it: any path, or in JUnit XML often a class
 * @param name with the names of the groups around it
 * @param message why it failed or was skipped, masked and cut short; may be empty
 */
public record TestCase(String file, String name, Status status, String message) {
  /** The name of the failure that stands for all the tests of a file that did not load. */
  public static final String UNLOADED = "(the file did not load)";

  private static final int LONGEST_MESSAGE = 2_000;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

  public enum Status implements Worded {
    PASSED,
    FAILED,
    SKIPPED
  }

  public TestCase {
    message =
        message.isEmpty()
            ? ""
            : Wording.clip(
                Secrets.mask(COLOUR.matcher(message).replaceAll("").strip()), LONGEST_MESSAGE);
  }

  /** Whether it passed only when tried again; the message is then that of the failed try. */
  public boolean isFlaky() {
    return status == Status.PASSED && !message.isEmpty();
  }
}
