package dev.gauntlet.acceptance.judge;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.review.change.Change;
import java.util.List;
import java.util.Set;

/** A human's criterion passes on that person's word for this candidate, and in no other way. */
public record Attestations(Set<String> ids) implements OneByOneGate {
  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Human;
  }

  @Override
  public Rulings judge(Criterion criterion, Change candidate) {
    return Rulings.of(
        ids.contains(criterion.id())
            ? criterion.ruled(
                Acceptance.Outcome.PASS,
                List.of("Attested for " + candidate.head() + " by whoever ran this command."))
            : criterion.unverified(
                "Only a person can decide it. Having checked, run gauntlet accept with"
                    + " --attest "
                    + criterion.id()
                    + "."));
  }
}
