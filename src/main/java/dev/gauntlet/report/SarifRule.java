package dev.gauntlet.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.result.Severity;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kind of finding. GitHub wants the same rules in every run, and reads security severity from the
 * rule alone.
 */
record SarifRule(boolean security, Severity severity) {
  static final List<SarifRule> ALL =
      Stream.of(false, true)
          .flatMap(security ->
              Stream.of(Severity.values()).map(severity -> new SarifRule(security, severity)))
          .toList();

  String id() {
    return (security ? "security-" : "defect-") + severity;
  }

  String level() {
    return switch (severity) {
      case P0, P1 -> "error";
      case P2 -> "warning";
      case P3 -> "note";
    };
  }

  void describe(ObjectNode json) {
    json.put("id", id());
    json.putObject("shortDescription")
        .put("text", severity + (security ? " security defect" : " defect"));
    json.putObject("fullDescription").put("text", meaning());
    json.putObject("help")
        .put("text", "The message says what triggers the defect and how to fix it.");
    json.putObject("defaultConfiguration").put("level", level());
    if (security) {
      json.putObject("properties")
          .put("security-severity", score())
          .putArray("tags")
          .add("security");
    }
  }

  private String meaning() {
    return switch (severity) {
      case P0 -> "Breaks production, or loses or leaks data.";
      case P1 -> "Wrong behaviour on input that will occur.";
      case P2 -> "A real fault in a rare case, or with little harm.";
      case P3 -> "A minor fault.";
    };
  }

  /** The middle of GitHub's bands for critical, high, medium and low. */
  private String score() {
    return switch (severity) {
      case P0 -> "9.5";
      case P1 -> "8.0";
      case P2 -> "5.5";
      case P3 -> "2.0";
    };
  }
}
