package dev.gauntlet.review.ask;

import dev.gauntlet.model.Answer;
import dev.gauntlet.model.Tokens;
import dev.gauntlet.settings.Route;
import java.util.function.LongConsumer;

/** Tokens that several reviews share. Input and output count alike, and cache reads a tenth. */
public interface Allowance {
  Allowance UNLIMITED = _ -> new Grant.Given(_ -> {});

  sealed interface Grant {
    /** {@code settle} is told what the call really used. */
    record Given(LongConsumer settle) implements Grant {}

    /** {@code cause} says which budget is spent, and what to do. */
    record Refused(String cause) implements Grant {}
  }

  /** Reserves the most that a call may use. It may wait for other calls to settle. */
  Grant reserve(long tokens) throws InterruptedException;

  /** Is told how each call ended, unless it was cut short. */
  default void answered(Route route, Answer<?> answer) {}

  /** Is told what each call used. One that was cut short counts with its input. */
  default void used(Route route, Tokens tokens) {}
}
