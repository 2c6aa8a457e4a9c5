package dev.gauntlet.report;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Worded;
import java.util.List;
import java.util.Optional;

/** Findings as notes beside their lines in a pull request's diff. */
public final class Annotations {
  /** Documented in characters; as bytes, it fits however GitHub counts. */
  private static final int MOST_TITLE_BYTES = 255;

  private static final int MOST_MESSAGE_BYTES = 64_000;

  public enum Level implements Worded {
    NOTICE,
    WARNING,
    FAILURE
  }

  /** {@code title} and {@code message} are plain text, never empty, and within GitHub's limits. */
  public record Annotation(
      String path, int startLine, int endLine, Level level, String title, String message) {}

  private Annotations() {}

  /** The findings of the first screen that stand on lines of the head, in the result's order. */
  public static List<Annotation> of(Result result, Audience audience) {
    return result.findings().stream()
        .filter(finding -> finding.stands() && !finding.folded() && audience.maySee(finding))
        .flatMap(finding -> annotation(finding).stream())
        .toList();
  }

  private static Optional<Annotation> annotation(Finding finding) {
    var path = finding.path();
    var line = finding.line();
    if (path == null || line == null || finding.side() != Finding.Side.HEAD) {
      return Optional.empty();
    }
    return Optional.of(
        new Annotation(
            path,
            line,
            Places.lastLine(finding, line),
            level(finding.severity()),
            Plain.within(
                MOST_TITLE_BYTES, Plain.line(finding.severity() + " · " + finding.title())),
            Plain.within(MOST_MESSAGE_BYTES, Plain.account(finding))));
  }

  private static Level level(Severity severity) {
    return switch (severity) {
      case P0, P1 -> Level.FAILURE;
      case P2 -> Level.WARNING;
      case P3 -> Level.NOTICE;
    };
  }
}
