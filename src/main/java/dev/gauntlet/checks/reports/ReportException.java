package dev.gauntlet.checks.reports;

import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;

/** A report that cannot be used. The message names it and the cause, and is fit to show. */
public final class ReportException extends RuntimeException {
  /** {@code problem} completes the sentence "The report NAME …". */
  public ReportException(String report, String problem) {
    super(Wording.clip(Secrets.mask("The report " + report + " " + problem), 600));
  }
}
