package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;

/** A result as a SARIF 2.1.0 log, in the subset that GitHub's code scanning takes. */
public final class Sarif {
  /** GitHub refuses a whole log for one result without a file. */
  private static final String WHOLE_REPOSITORY = ".";

  private Sarif() {}

  public static String of(Result result) {
    var log = JsonNodeFactory.instance.objectNode();
    log.put("$schema", "https://json.schemastore.org/sarif-2.1.0.json").put("version", "2.1.0");
    var run = log.putArray("runs").addObject();
    var rules = run.putObject("tool").putObject("driver").put("name", "Gauntlet").putArray("rules");
    SarifRule.ALL.forEach(rule -> rule.describe(rules.addObject()));
    invocation(result, run.putArray("invocations").addObject());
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

  private static void invocation(Result result, ObjectNode json) {
    json.put("executionSuccessful", result.gaps().isEmpty());
    var notifications = json.putArray("toolExecutionNotifications");
    result.gaps().forEach(gap -> message(gap, notifications.addObject().put("level", "error")));
    result
        .notices()
        .forEach(notice -> message(notice, notifications.addObject().put("level", "note")));
  }

  private static void result(Finding finding, ObjectNode json) {
    var rule = new SarifRule(finding.security(), finding.severity());
    json.put("ruleId", rule.id()).put("level", rule.level());
    message(Wording.sentence(Plain.line(finding.title())) + "\n\n" + Plain.account(finding), json);
    location(finding, json.putArray("locations").addObject().putObject("physicalLocation"));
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

  private static void location(Finding finding, ObjectNode json) {
    var path = requireNonNullElse(finding.path(), "");
    json.putObject("artifactLocation")
        .put("uri", path.isEmpty() ? WHOLE_REPOSITORY : Places.encoded(path));
    var line = requireNonNullElse(finding.line(), 1);
    json.putObject("region").put("startLine", line).put("endLine", Places.lastLine(finding, line));
  }

  private static String justification(Finding finding) {
    return "Declined"
        + (finding.declinedBy() == null ? "" : " by " + finding.declinedBy())
        + (finding.stateNote() == null ? "" : ": " + finding.stateNote());
  }

  /** Even in plain text, SARIF reads {@code {0}} as a placeholder and {@code [a](b)} as a link. */
  private static void message(String text, ObjectNode owner) {
    var inert = Characters.visible(text).replaceAll("[{}]", "$0$0").replace("](", "] (");
    owner.putObject("message").put("text", inert.strip());
  }
}
