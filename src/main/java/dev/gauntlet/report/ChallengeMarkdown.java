package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A challenge as Markdown, in which untrusted text is inert. */
public final class ChallengeMarkdown {
  private final ChallengeReport report;
  private final Untrusted text = Untrusted.whole();

  private ChallengeMarkdown(ChallengeReport report) {
    this.report = report;
  }

  public static String of(ChallengeReport report) {
    return new ChallengeMarkdown(report).whole();
  }

  private String whole() {
    return Wording.joined(
            "\n\n",
            "**Verdict:** " + report.verdict(),
            "**Summary:** "
                + report.summary().stream().map(this::paragraph).collect(joining("\n\n")),
            section("Findings (blocking)", numbered(report.blocking())),
            section("Notes (non-blocking)", numbered(report.notes())),
            section("Next steps", bullets(report.nextSteps().stream().map(text::line))),
            section("Suppressed:", bullets(report.suppressions().stream().map(this::suppression))))
        + "\n";
  }

  private String paragraph(ChallengeReport.Paragraph paragraph) {
    return (text.line(paragraph.text())
            + "\n\n"
            + bullets(paragraph.items().stream().map(text::line)))
        .strip();
  }

  private static String section(String heading, String body) {
    return body.isEmpty() ? "" : "**" + heading + "**\n\n" + body;
  }

  private static String bullets(Stream<String> items) {
    return items.map(item -> "- " + item).collect(joining("\n"));
  }

  private String numbered(List<Finding> findings) {
    return IntStream.range(0, findings.size())
        .mapToObj(i -> Prose.listItem(i + 1 + ". ", finding(findings.get(i))))
        .collect(joining("\n\n"));
  }

  private String finding(Finding finding) {
    var path = finding.path();
    var line = requireNonNullElse(finding.line(), 0);
    var place =
        path == null
            ? "the change as a whole"
            : text.code(
                report.names().apply(path) + ":" + line + "-" + Places.lastLine(finding, line));
    var head =
        String.join(
            "\n",
            "**[%s] %s** — %s (confidence: %s)"
                .formatted(
                    ChallengeReport.severity(finding),
                    text.phrase(finding.title()),
                    place,
                    finding.confidence()),
            "*Reasoning:* " + text.line(ChallengeReport.reasoning(finding)),
            "*Surface:* " + finding.surface().word(),
            "*Trigger:* " + finding.trigger().word());
    var remedy =
        finding.recommendation().isBlank()
            ? ""
            : text.proseAfter("**Recommendation:**", finding.recommendation());
    return Wording.joined(
        "\n\n",
        head,
        text.prose(finding.body()),
        new RunWriter(text).reproduction(finding.reproduction()),
        remedy);
  }

  private String suppression(Suppression suppression) {
    var adr = suppression.adr();
    return text.line(
        suppression.concern()
            + " — "
            + (adr != null
                ? "settled by ADR " + adr
                : "accepted by failure model entry " + suppression.failureModel()));
  }
}
