package dev.gauntlet.review.ask;

import dev.gauntlet.model.Tokens;
import dev.gauntlet.result.Usage;
import dev.gauntlet.settings.Limits;
import java.time.Duration;
import java.util.Optional;

/** The tokens that one review may spend. They are reserved before a call, and settled after it. */
final class Budget {
  private final Limits limits;
  private Tokens spent = Tokens.NONE;
  private long reservedInput;
  private long reservedOutput;
  private int calls;
  private int longestChain;

  Budget(Limits limits) {
    this.limits = limits;
  }

  record Reservation(long input, long output, int placeInChain) {}

  /** Waits for calls in flight where their reservations alone stand in the way. */
  synchronized Optional<Reservation> reserve(long input, int mostOutput)
      throws InterruptedException {
    var wanted =
        new Reservation(
            input,
            Math.min(mostOutput, Math.ceilDiv(limits.outputTokens(), limits.reviewers())),
            longestChain + 1);
    while (fits(wanted.input, wanted.output)) {
      if (fits(wanted.input + reservedInput, wanted.output + reservedOutput)) {
        reservedInput += wanted.input;
        reservedOutput += wanted.output;
        return Optional.of(wanted);
      }
      wait();
    }
    return Optional.empty();
  }

  synchronized void settle(Reservation reservation, Tokens used) {
    reservedInput -= reservation.input;
    reservedOutput -= reservation.output;
    spent = spent.plus(used);
    calls++;
    longestChain = Math.max(longestChain, reservation.placeInChain);
    notifyAll();
  }

  synchronized Usage usage(Duration taken) {
    return new Usage(
        calls, longestChain, spent.input(), spent.cached(), spent.output(), taken.toMillis());
  }

  /** Cache reads count a tenth. */
  synchronized boolean fits(long input, long output) {
    return spent.input() - spent.cached() * 9 / 10 + input <= limits.inputTokens()
        && spent.output() + output <= limits.outputTokens();
  }
}
