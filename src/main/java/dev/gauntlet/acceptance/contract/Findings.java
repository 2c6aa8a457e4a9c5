package dev.gauntlet.acceptance.contract;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Wording;
import java.util.List;

/** Turns a review's findings into a contract: each must be seen to be gone. */
public final class Findings {
  private Findings() {}

  public static Contract asContract(List<Finding> accepted) {
    var criteria =
        accepted.stream()
            .map(finding ->
                new Criterion(finding.findingId(), outcomeOf(finding), true, new Proof.Critic()))
            .toList();
    return Contract.of("Fix what the review found", criteria, PathSet.NONE);
  }

  /** On one line, so that a model's words cannot pose as a part of the producer's brief. */
  private static String outcomeOf(Finding finding) {
    var place =
        finding.path() == null
            ? ""
            : " in %s near line %d".formatted(finding.path(), finding.line());
    return "This defect%s is fixed, and no test or check is weakened to hide it: %s %s Done looks like this: %s"
        .formatted(
            place,
            Wording.sentence(finding.title()),
            Wording.sentence(finding.body()),
            Wording.sentence(finding.recommendation()))
        .replaceAll("(?U)\\s+", " ");
  }
}
