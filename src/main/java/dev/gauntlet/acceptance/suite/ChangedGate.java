package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.judge.OneByOneGate;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.util.List;

/** Keeps a specification of invariants from being met by doing nothing. */
public record ChangedGate() implements OneByOneGate {
  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Changed;
  }

  @Override
  public Rulings judge(Criterion criterion, Change candidate) {
    var tests = ((Proof.Changed) criterion.proof()).tests().rooted();
    var changed = candidate.paths().stream().filter(tests.negate()).toList();
    return Rulings.of(
        criterion.ruled(
            changed.isEmpty() ? Acceptance.Outcome.FAIL : Acceptance.Outcome.PASS,
            List.of(
                "%s changes %s."
                    .formatted(
                        candidate.head(),
                        changed.isEmpty()
                            ? "no file that is not a test"
                            : Wording.some(changed, 5)))));
  }
}
