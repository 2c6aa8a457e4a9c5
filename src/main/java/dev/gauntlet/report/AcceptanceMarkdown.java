package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Check;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A contract's result for the command line. */
final class AcceptanceMarkdown {
  private final Acceptance acceptance;
  private final Untrusted text = Untrusted.whole();
  private final StringJoiner report = new StringJoiner("\n\n", "", "\n");

  private AcceptanceMarkdown(Acceptance acceptance) {
    this.acceptance = acceptance;
  }

  static String of(Acceptance acceptance) {
    return new AcceptanceMarkdown(acceptance).write();
  }

  private String write() {
    report
        .add("# " + acceptance.tally())
        .add(
            "Candidate "
                + text.code(acceptance.candidate())
                + ", on "
                + text.code(acceptance.base())
                + ".");
    if (acceptance.nextAction() != null) {
      report.add("**Next:** " + text.sentence(acceptance.nextAction()));
    }
    report.add("## Criteria");
    acceptance.criteria().forEach(this::criterion);
    list("Work", acceptance.workGraph().stream().map(this::work));
    list("Attempts", acceptance.iterations().stream().map(this::attempt));
    list("Commands run", acceptance.verification().stream().map(this::command));
    list("Limitations", acceptance.limitations().stream().map(text::sentence));
    return report.toString();
  }

  /** The output of what passed is in the JSON. */
  private void criterion(Acceptance.Ruling ruling) {
    report.add(
        "### %s%s · %s · %s"
            .formatted(
                ruling.result().word(),
                ruling.mandatory() ? "" : " (advisory)",
                text.phrase(ruling.id()),
                text.line(ruling.outcome())));
    for (var evidence : ruling.evidence()) {
      if (!evidence.contains("\n")) {
        report.add(text.line(evidence));
      } else if (ruling.result() != Acceptance.Outcome.PASS) {
        report.add(text.fence("", evidence));
      }
    }
  }

  private String command(Check check) {
    return "%s: %s.%s"
        .formatted(
            text.code(check.command()),
            check.result().word(),
            check.note() == null ? "" : " " + text.sentence(check.note()));
  }

  private String work(Acceptance.Work work) {
    return "%s, %s: %s%s%s"
        .formatted(
            text.phrase(work.id()),
            work.state(),
            text.sentence(work.outcome()),
            others(" After ", work.after()),
            others(" Beside ", work.beside()));
  }

  private String attempt(Acceptance.Attempt attempt) {
    return "%s, attempt %d:%s %s"
        .formatted(
            text.phrase(attempt.work()),
            attempt.number(),
            attempt.failed().isEmpty() ? " nothing failed." : others(" failed ", attempt.failed()),
            text.sentence(attempt.note()))
        .strip();
  }

  private String others(String lead, List<String> ids) {
    return ids.isEmpty() ? "" : lead + text.line(String.join(", ", ids)) + ".";
  }

  private void list(String title, Stream<String> lines) {
    var items = lines.map(line -> "- " + line).collect(joining("\n"));
    if (!items.isEmpty()) {
      report.add("## " + title).add(items);
    }
  }
}
