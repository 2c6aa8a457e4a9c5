package dev.gauntlet.acceptance.judge;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.review.change.Change;
import java.util.List;

/** A gate whose criteria share nothing, so that each is judged by itself, in order. */
public interface OneByOneGate extends Gate {
  Rulings judge(Criterion criterion, Change candidate);

  @Override
  default Rulings judge(List<Criterion> criteria, Change candidate, Rulings soFar) {
    return criteria.stream()
        .map(criterion -> judge(criterion, candidate))
        .reduce(Rulings.NONE, Rulings::plus);
  }
}
