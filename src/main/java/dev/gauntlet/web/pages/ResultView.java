package dev.gauntlet.web.pages;

import dev.gauntlet.report.Readout;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import dev.gauntlet.store.Excerpt;
import dev.gauntlet.store.FindingMarks;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result as one person may see it. Templates take findings, comments, suppressions, observations
 * and coverage from here, never from {@code result}.
 */
record ResultView(
    Result result,
    String title,
    boolean withheld,
    List<FindingView> findings,
    List<Remark> comments,
    List<Suppression> suppressions,
    List<Observation> observations,
    List<Row> coverage) {
  record Remark(Comment comment, String why) {}

  record Row(String path, String outcome, @Nullable String note) {}

  static ResultView of(
      Readout readout, Map<String, Excerpt> excerpts, Map<String, FindingMarks.Mark> marks) {
    var result = readout.result();
    var audience = readout.audience();
    // What was observed, and which files have findings, could give away what is withheld.
    var withheld = !audience.maySeeAllOf(result);
    return new ResultView(
        result,
        readout.title(),
        withheld,
        result.findings().stream()
            .filter(audience::maySee)
            .map(finding ->
                FindingView.of(
                    finding,
                    readout,
                    excerpts.get(finding.findingId()),
                    marks.get(finding.findingId())))
            .toList(),
        result.comments().stream()
            .filter(audience::maySee)
            .map(comment -> new Remark(comment, Readout.why(comment)))
            .toList(),
        result.suppressions().stream().filter(audience::maySee).toList(),
        withheld ? List.of() : result.observations(),
        Stream.concat(
                result.coverage().stream()
                    .sorted(Comparator.comparing(Coverage::wasRead))
                    .map(row ->
                        withheld && row.wasRead()
                            ? new Row(row.path(), "reviewed", null)
                            : new Row(row.path(), row.outcome().word(), row.note())),
                result.scope().filesExcluded().stream()
                    .map(file -> new Row(file.path(), "excluded", file.note())))
            .toList());
  }

  List<String> otherGaps() {
    return result.gaps().stream().filter(gap -> !gap.equals(result.verdictReason())).toList();
  }

  String cost() {
    var usage = result.usage();
    return "%s in %s: %s in (%s cached) and %s out.%s"
        .formatted(
            Wording.count(usage.calls(), "model call"),
            Screen.duration(usage.durationMs()),
            Wording.count(usage.inputTokens(), "token"),
            Screen.number(usage.cachedTokens()),
            Screen.number(usage.outputTokens()),
            usage.cost() == null
                ? ""
                : " That costs " + Wording.amount(usage.cost()) + " at the configured prices.");
  }
}
