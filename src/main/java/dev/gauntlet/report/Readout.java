package dev.gauntlet.report;

import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import java.util.Optional;

/** The words and links of a report, as plain text, for a page that does its own layout. */
public record Readout(Result result, Audience audience) {
  public String title() {
    return Title.of(result, audience);
  }

  /** The finding's lines on GitHub. */
  public Optional<String> address(Finding finding) {
    return Optional.ofNullable(finding.path()).flatMap(path -> places().address(finding, path));
  }

  /** Who raised it, and how it is known. */
  public String provenance(Finding finding) {
    return new PointWriter(Untrusted.whole(), places(), line -> line).provenance(finding);
  }

  private Places places() {
    return new Places(result, audience.repository(), Untrusted.whole());
  }

  /** Why it is no finding. */
  public static String why(Comment comment) {
    return PointWriter.why(comment);
  }
}
