package dev.gauntlet.review.ask;

import dev.gauntlet.model.Tokens;
import dev.gauntlet.result.Usage;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.settings.Price;
import java.time.Duration;
import java.util.Optional;

/** The tokens that one review may spend. They are reserved before a call, and settled after it. */
final class Budget {
  private final Limits limits;
  private Tokens spent = Tokens.NONE;
  private long reservedInput;
  private long reservedOutput;
  private int calls;

  /** Not a number once a route without a price was asked. */
  private double cost;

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

  /** Gives back a reservation whose call was not made. */
  synchronized void release(Reservation reservation) {
    reservedInput -= reservation.input;
    reservedOutput -= reservation.output;
    notifyAll();
  }

  synchronized void settle(Reservation reservation, Tokens used, Optional<Price> price) {
    release(reservation);
    spent = spent.plus(used);
    cost += price.map(it -> it.of(used.input(), used.cached(), used.output())).orElse(Double.NaN);
    calls++;
    longestChain = Math.max(longestChain, reservation.placeInChain);
  }

  synchronized Usage usage(Duration taken, int rememberedFiles) {
    return new Usage(
        calls,
        longestChain,
        spent.input(),
        spent.cached(),
        spent.output(),
        taken.toMillis(),
        rememberedFiles,
        calls == 0 || Double.isNaN(cost) ? null : cost);
  }

  synchronized boolean fits(long input, long output) {
    return spent.billedInput() + input <= limits.inputTokens()
        && spent.output() + output <= limits.outputTokens();
  }
}
