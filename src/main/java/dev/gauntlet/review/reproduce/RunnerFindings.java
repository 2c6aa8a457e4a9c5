package dev.gauntlet.review.reproduce;

import dev.gauntlet.checks.runner.Checked;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Evidence;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.FindingBuilder;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.FindingIds;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runner's checks as evidence: each that the change broke is a P1. */
final class RunnerFindings {
  private RunnerFindings() {}

  static Evidence of(List<Checked> checked, FindingIds ids, Map<String, Decline> declines) {
    var findings =
        checked.stream()
            .filter(Checked::regressed)
            .map(each -> finding(each, ids))
            .map(finding ->
                Optional.ofNullable(declines.get(finding.findingId()))
                    .map(finding::declined)
                    .orElse(finding))
            .toList();
    return new Evidence(
        Check.Source.RUNNER, checked.stream().map(Checked::check).toList(), findings);
  }

  private static Finding finding(Checked checked, FindingIds ids) {
    var step = checked.step();
    return blocker(
        ids.next("", step.script()),
        "The change breaks `%s`%s"
            .formatted(
                Wording.clip(step.command(), 120),
                step.folder().isEmpty() ? "" : " in " + step.folder()),
        Objects.requireNonNull(checked.check().note()),
        checked.check().outputTail(),
        "Make the command pass again.");
  }

  /** A P1 with no place, which a run of Gauntlet's showed. */
  static Finding blocker(
      String id, String title, String body, @Nullable String quote, String recommendation) {
    return new FindingBuilder(id, Check.Source.RUNNER.word(), Severity.P1, title, body)
        .quoting(quote, Finding.Side.HEAD)
        .because("Gauntlet ran it twice, and it failed both times.", Finding.Trigger.REPRODUCED, 1)
        .fixedBy(recommendation, null)
        .build();
  }
}
