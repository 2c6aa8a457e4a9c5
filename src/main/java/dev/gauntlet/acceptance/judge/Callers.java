package dev.gauntlet.acceptance.judge;

import dev.gauntlet.result.Usage;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.settings.Limits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Gives each judgement the limits of one review, and adds up what they all use. */
public final class Callers {
  private final Limits limits;
  private final Allowance allowance;
  private final List<Caller> given = new CopyOnWriteArrayList<>();
  private final long started = System.nanoTime();

  public Callers(Limits limits, Allowance allowance) {
    this.limits = limits;
    this.allowance = allowance;
  }

  public Caller next() {
    var caller = new Caller(limits, allowance);
    given.add(caller);
    return caller;
  }

  public Usage usage() {
    var all = given.stream().map(caller -> caller.usage(0)).reduce(Usage.NONE, Usage::plus);
    return new Usage(
        all.calls(),
        all.longestChain(),
        all.inputTokens(),
        all.cachedTokens(),
        all.outputTokens(),
        Duration.ofNanos(System.nanoTime() - started).toMillis(),
        0,
        all.cost());
  }
}
