package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import java.util.List;

/** A result as a SARIF 2.1.0 log, in the subset that GitHub's code scanning takes. */
final class SarifFormat implements Format {
  /** GitHub refuses a whole log for one result without a file. */
  private static final String WHOLE_REPOSITORY = ".";

  @Override
  public String file() {
    return "result.sarif";
  }

  /** One result for each criterion that failed, and a notification for each that is unverified. */
  @Override
  public String of(Acceptance acceptance) {
    var log = JsonNodeFactory.instance.objectNode();
    var run = newRun(log);
    var rules = run.withArray("/tool/driver/rules");
    var results = run.putArray("results");
    var open =
        acceptance.criteria().stream()
            .filter(ruling -> ruling.result() == Acceptance.Outcome.UNVERIFIED)
            .toList();
    invocation(
        open.stream()
            .map(ruling -> ruling.id() + " is unverified. " + String.join("\n", ruling.evidence()))
            .toList(),
        acceptance.limitations(),
        run);
    for (var ruling : acceptance.criteria()) {
      message(ruling.outcome(), rules.addObject().put("id", ruling.id()), "shortDescription");
      if (ruling.result() == Acceptance.Outcome.FAIL) {
        var json =
            results
                .addObject()
                .put("ruleId", ruling.id())
                .put("level", ruling.mandatory() ? "error" : "note");
        message(
            Wording.sentence(ruling.outcome()) + "\n\n" + String.join("\n", ruling.evidence()),
            json);
        location(WHOLE_REPOSITORY, 1, 1, json);
      }
    }
    run.putObject("properties")
        .put("status", acceptance.status().word())
        .put("head", acceptance.candidate());
    return Json.write(log);
  }

  @Override
  public String of(Result result) {
    var log = JsonNodeFactory.instance.objectNode();
    var run = newRun(log);
    SarifRule.ALL.forEach(rule -> rule.describe(run.withArray("/tool/driver/rules").addObject()));
    invocation(result.gaps(), result.notices(), run);
    var results = run.putArray("results");
    result.findings().stream()
        .filter(finding -> finding.state() != Finding.State.FIXED)
        .forEach(finding -> result(finding, results.addObject()));
    run.putObject("properties")
        .put("verdict", result.verdict().word())
        .put("base", result.base())
        .put("head", result.head());
    return Json.write(log);
  }

  private static ObjectNode newRun(ObjectNode log) {
    log.put("$schema", "https://json.schemastore.org/sarif-2.1.0.json").put("version", "2.1.0");
    var run = log.putArray("runs").addObject();
    run.putObject("tool").putObject("driver").put("name", "Gauntlet");
    return run;
  }

  private static void invocation(List<String> gaps, List<String> notices, ObjectNode run) {
    var notifications =
        run.putArray("invocations")
            .addObject()
            .put("executionSuccessful", gaps.isEmpty())
            .putArray("toolExecutionNotifications");
    gaps.forEach(gap -> message(gap, notifications.addObject().put("level", "error")));
    notices.forEach(notice -> message(notice, notifications.addObject().put("level", "note")));
  }

  private static void result(Finding finding, ObjectNode json) {
    var rule = new SarifRule(finding.security(), finding.severity());
    json.put("ruleId", rule.id()).put("level", rule.level());
    message(Wording.sentence(Plain.line(finding.title())) + "\n\n" + Plain.account(finding), json);
    var path = requireNonNullElse(finding.path(), "");
    var line = requireNonNullElse(finding.line(), 1);
    location(
        path.isEmpty() ? WHOLE_REPOSITORY : Places.encoded(path),
        line,
        Places.lastLine(finding, line),
        json);
    // The one key by which GitHub knows an alert again.
    json.putObject("partialFingerprints").put("primaryLocationLineHash", finding.findingId());
    // Either every result has this list, or none may.
    var suppressions = json.putArray("suppressions");
    if (finding.state() == Finding.State.DECLINED) {
      suppressions
          .addObject()
          .put("kind", "external")
          .put("status", "accepted")
          .put("justification", Plain.line(justification(finding)));
    }
    json.putObject("properties")
        .put("findingId", finding.findingId())
        .put("state", finding.state().word())
        .put("side", finding.side().word())
        .put("agent", finding.agent())
        .put("confidence", finding.confidence());
  }

  private static void location(String uri, int line, int lastLine, ObjectNode result) {
    var json = result.putArray("locations").addObject().putObject("physicalLocation");
    json.putObject("artifactLocation").put("uri", uri);
    json.putObject("region").put("startLine", line).put("endLine", lastLine);
  }

  private static String justification(Finding finding) {
    return "Declined"
        + (finding.declinedBy() == null ? "" : " by " + finding.declinedBy())
        + (finding.stateNote() == null ? "" : ": " + finding.stateNote());
  }

  private static void message(String text, ObjectNode owner) {
    message(text, owner, "message");
  }

  /** Even in plain text, SARIF reads {@code {0}} as a placeholder and {@code [a](b)} as a link. */
  private static void message(String text, ObjectNode owner, String field) {
    var inert = Characters.visible(text).replaceAll("[{}]", "$0$0").replace("](", "] (");
    owner.putObject(field).put("text", inert.strip());
  }
}
