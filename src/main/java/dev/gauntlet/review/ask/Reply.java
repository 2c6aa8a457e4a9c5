package dev.gauntlet.review.ask;

import dev.gauntlet.model.Failure;
import dev.gauntlet.settings.Route;
import java.util.Optional;

/** What a seat made of a question, after any repair and any alternate. */
public sealed interface Reply<T> {
  record Given<T>(T value, String text, Route route) implements Reply<T> {}

  /** {@code failure} is absent where one of Gauntlet's own limits stopped the call. */
  record Failed<T>(Optional<Failure> failure, String cause) implements Reply<T> {
    boolean wasOutage() {
      return failure.equals(Optional.of(Failure.UNAVAILABLE));
    }

    /** Whether a smaller question might get through. */
    public boolean wasTooLarge() {
      return failure
          .filter(kind -> kind == Failure.TOO_LONG || kind == Failure.CUT_OFF)
          .isPresent();
    }
  }
}
