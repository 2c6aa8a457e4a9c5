package dev.gauntlet.report;

import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;

/**
 * What a completed check run says.
 *
 * @param success true only for an approval that read something, or a verified specification; all
 *     else is neutral
 * @param title one line of plain text
 * @param summary Markdown within GitHub's limit, in which untrusted text is inert
 */
public record CheckReport(boolean success, String title, String summary) {
  public static CheckReport of(Result result, Audience audience) {
    return new CheckReport(
        succeeds(result), Title.of(result, audience), Summary.of(result, audience));
  }

  /** For when GitHub refuses the full report. It holds counts, and none of the result's text. */
  public static CheckReport brief(Result result) {
    var title = Title.counts(result);
    return new CheckReport(
        succeeds(result),
        title,
        title
            + ". GitHub refused the full report. Gauntlet's API serves the whole result.\n\n"
            + Summary.FOOTER);
  }

  private static boolean succeeds(Result result) {
    return result.verdict() == Verdict.APPROVE
        && (result.readSomething() || result.acceptance() != null);
  }
}
