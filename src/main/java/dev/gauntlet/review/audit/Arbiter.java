package dev.gauntlet.review.audit;

import dev.gauntlet.result.Audit;
import java.util.List;
import java.util.Optional;

/** Whoever decides what is fixed, and answers the offer of a bug hunt. */
public interface Arbiter {
  /** Nobody is there to ask. */
  Arbiter UNATTENDED = new Arbiter() {};

  default void sort(PunchList list) {}

  /** For the findings that a bug hunt has just added. */
  default void sortAfterHunt(PunchList list) {}

  /** Empty where there is no answer now. */
  default Optional<Boolean> wantsHunt(Audit.Hunt offer, List<Audit.Fix> fixes) {
    return Optional.empty();
  }
}
