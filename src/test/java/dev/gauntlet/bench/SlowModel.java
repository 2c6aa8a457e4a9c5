package dev.gauntlet.bench;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.process.Interrupts;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Begins each answer at once and ends it after a delay. It counts the calls in flight. */
final class SlowModel implements Function<Call, Reply> {
  private final Duration delay;
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger most = new AtomicInteger();

  SlowModel(Duration delay) {
    this.delay = delay;
  }

  @Override
  public Reply apply(Call call) {
    var reply = Answers.raising().apply(call);
    if (call.streamed()) {
      return reply.onceBegun(this::think);
    }
    think();
    return reply;
  }

  int mostInFlight() {
    return most.get();
  }

  private void think() {
    most.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    try {
      Thread.sleep(delay);
    } catch (InterruptedException _) {
      throw Interrupts.cancelled();
    } finally {
      inFlight.decrementAndGet();
    }
  }
}
