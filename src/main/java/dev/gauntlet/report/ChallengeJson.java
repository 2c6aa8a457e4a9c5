package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A challenge as JSON. Callers rely on these names and on their order. */
public final class ChallengeJson {
  private ChallengeJson() {}

  public static String of(ChallengeReport report) {
    return Json.write(whole(report));
  }

  /** What --out writes. */
  public static String artifact(ChallengeReport report, String runId) {
    return Json.write(whole(report).put("run_id", runId));
  }

  /** What --out prints, on one line. */
  public static String compact(ChallengeReport report, String path, String runId) {
    return JsonNodeFactory.instance
            .objectNode()
            .put("verdict", report.verdict())
            .put("findings_count", report.findings().size())
            .put("blocking_count", report.blocking().size())
            .put("suppressed_count", report.suppressions().size())
            .put("path", path)
            .put("run_id", runId)
        + "\n";
  }

  private static ObjectNode whole(ChallengeReport report) {
    var summary =
        report.summary().stream()
            .map(paragraph ->
                paragraph.text()
                    + paragraph.items().stream()
                        .map(item -> "\n- " + Plain.line(item))
                        .collect(joining()))
            .collect(joining("\n\n"));
    var json =
        JsonNodeFactory.instance
            .objectNode()
            .put("verdict", report.verdict())
            .put("summary", summary);
    var findings = json.putArray("findings");
    for (var finding : report.findings()) {
      var line = requireNonNullElse(finding.line(), 0);
      findings
          .addObject()
          .put("reasoning", ChallengeReport.reasoning(finding))
          .put("severity", ChallengeReport.severity(finding))
          .put("surface", finding.surface().word())
          .put("trigger", finding.trigger().word())
          .put("title", finding.title())
          .put("body", ChallengeReport.body(finding))
          .put("file", report.names().apply(requireNonNullElse(finding.path(), "")))
          .put("line_start", line)
          .put("line_end", Places.lastLine(finding, line))
          .put("confidence", finding.confidence())
          .put("recommendation", finding.recommendation());
    }
    report.nextSteps().forEach(json.putArray("next_steps")::add);
    var suppressions = json.putArray("suppressions");
    for (var suppression : report.suppressions()) {
      var adr = suppression.adr();
      suppressions
          .addObject()
          .put("concern", Plain.line(suppression.concern()))
          .put(
              adr != null ? "adr" : "failure_model",
              adr != null ? adr : suppression.failureModel());
    }
    return json;
  }
}
