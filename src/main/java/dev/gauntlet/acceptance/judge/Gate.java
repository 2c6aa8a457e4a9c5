package dev.gauntlet.acceptance.judge;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.review.change.Change;
import java.util.List;
import java.util.Optional;

/** Decides one kind of criterion. */
public interface Gate {
  boolean decides(Proof proof);

  /** The capability that it lacks here for {@code proof}, if it does. */
  default Optional<String> obstacle(Proof proof) {
    return Optional.empty();
  }

  /** Whether it spends a model's judgement, and so waits until the exact gates have passed. */
  default boolean isJudgement() {
    return false;
  }

  /** One ruling for each criterion. {@code soFar} is what the gates before it found. */
  Rulings judge(List<Criterion> criteria, Change candidate, Rulings soFar);
}
