package dev.gauntlet.acceptance.loop;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Why an item of work ends without passing. */
record Stop(Acceptance.Status status, String cause) {

  /** The stop rules. {@code steps} are the start and then each attempt; the last one failed. */
  static Optional<Stop> after(List<Step> steps, int attempts) {
    var last = steps.getLast();
    var made = steps.size() - 1;
    var failed = Wording.some(last.failed(), 5);
    if (made >= 2) {
      var previous = steps.get(made - 1);
      if (last.tree().equals(previous.tree()) || last.symptoms().equals(previous.symptoms())) {
        return exhausted(
            "the same failure of %s came twice in a row. Find out what the producer is missing"
                .formatted(failed));
      }
      var earlier = steps.subList(0, made - 1);
      if (earlier.stream().anyMatch(step -> step.tree().equals(last.tree()))
          || earlier.stream().skip(1).anyMatch(step -> step.symptoms().equals(last.symptoms()))) {
        return inConflict(previous, last)
            ? exhausted(
                "the attempts oscillate between failing %s and failing %s, which may conflict. Decide whether both can hold"
                    .formatted(Wording.some(previous.failed(), 5), failed))
            : exhausted(
                "the attempts oscillate, and are back at an earlier failure of %s. Find out what the producer is missing"
                    .formatted(failed));
      }
    }
    return made < attempts
        ? Optional.empty()
        : exhausted(
            "%s still failed after %s. Raise --attempts to go on"
                .formatted(failed, Wording.count(made, "attempt")));
  }

  /** Each step passes all that the other fails. */
  private static boolean inConflict(Step one, Step other) {
    return one.allowed() && other.allowed() && Collections.disjoint(one.failed(), other.failed());
  }

  private static Optional<Stop> exhausted(String cause) {
    return Optional.of(new Stop(Acceptance.Status.EXHAUSTED, cause));
  }
}
