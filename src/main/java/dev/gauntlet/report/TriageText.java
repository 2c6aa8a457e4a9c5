package dev.gauntlet.report;

import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Finding;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a person at a terminal is shown before an audit asks for a decision. */
public final class TriageText {
  private TriageText() {}

  public static String list(List<Finding> entries) {
    var list = new StringJoiner("\n\n", AuditSections.counts(entries) + "\n\n", "\n\n");
    for (var entry : entries) {
      var place = entry.path() == null ? "" : entry.path() + ":" + entry.line();
      var heading =
          String.join(
              "  ",
              entry.findingId(),
              Band.of(entry).word(),
              Plain.line(place),
              Plain.line(entry.title()));
      var reasons = Stream.concat(entry.body().lines(), Stream.of(entry.recommendation()));
      list.add(
          heading
              + reasons
                  .map(Plain::line)
                  .filter(line -> !line.isEmpty())
                  .map(line -> "\n    " + line)
                  .collect(Collectors.joining()));
    }
    return list.toString();
  }

  public static String offer(Audit.Hunt hunt, List<Audit.Fix> fixes) {
    return Plain.line(AuditSections.whyOffered(hunt, fixes));
  }
}
