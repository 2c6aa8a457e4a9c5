package dev.gauntlet.review.evidence;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Evidence;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.memory.Memory;
import java.util.List;
import java.util.stream.Collectors;

/** Gives findings from evidence the state that earlier results of the same change left them in. */
public final class Recognition {
  private Recognition() {}

  /** Ids for the findings of {@code source}, none of which another finding has. */
  public static FindingIds ids(Result result, Check.Source source) {
    var ids = new FindingIds("f-");
    result.findings().stream()
        .filter(finding -> !finding.agent().equals(source.word()))
        .forEach(finding -> ids.reserve(finding.findingId()));
    return ids;
  }

  /** {@code result} with the evidence in it: each finding new, open or declined. */
  public static Result add(Evidence evidence, Result result, Memory memory) {
    return result.with(
        new Evidence(
            evidence.source(), evidence.checks(), known(evidence.findings(), result, memory)));
  }

  /** What was {@code found} for {@code result}, each finding new, open or declined. */
  public static List<Finding> known(List<Finding> found, Result result, Memory memory) {
    if (found.isEmpty()) {
      return found;
    }
    var history = memory.history();
    var declines = memory.declinesById();
    var shownAsNew =
        result.findings().stream()
            .filter(finding -> finding.state() == Finding.State.NEW)
            .map(Finding::findingId)
            .collect(Collectors.toSet());
    var findings =
        found.stream()
            .map(finding -> {
              var id = finding.findingId();
              var decline = declines.get(id);
              return decline != null
                  ? finding.declined(decline)
                  : history.evidence().contains(id) && !shownAsNew.contains(id)
                      ? finding.known(id, Finding.State.OPEN, null, null)
                      : finding;
            })
            .toList();
    memory.keep(history.withEvidence(findings));
    return findings;
  }
}
