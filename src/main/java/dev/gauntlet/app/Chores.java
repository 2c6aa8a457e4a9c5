package dev.gauntlet.app;

import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Marks;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that recurs. Each chore is done at the start, and then once a period. */
public final class Chores implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Chores.class);
  private static final long POLL_MILLIS = 100;

  private final Marks marks;
  private final InstantSource clock;
  private final List<Chore> chores = new ArrayList<>();

  /** Two, so that a long look into GitHub's list does not keep a disk full. */
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(2, Thread.ofPlatform().name("chores").daemon().factory());

  public Chores(Marks marks, InstantSource clock) {
    this.marks = marks;
    this.clock = clock;
  }

  public Chores onEveryNode(String name, Duration period, Runnable work) {
    chores.add(new Chore(name, period, false, work));
    return this;
  }

  /** A node that starts does it whoever did it last, so it must bear being done twice at once. */
  public Chores onOneNode(String name, Duration period, Runnable work) {
    chores.add(new Chore(name, period, true, work));
    return this;
  }

  public void start() {
    for (var chore : chores) {
      var _ = threads.scheduleWithFixedDelay(chore::doIfDue, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  public boolean isIdle() {
    return chores.stream().allMatch(chore -> chore.due.isAfter(clock.instant()));
  }

  /** It does not wait: a chore that is cut short is done again at the next start. */
  @Override
  public void close() {
    threads.shutdownNow();
  }

  private final class Chore {
    private final String name;
    private final Duration period;
    private final boolean shared;
    private final Runnable work;
    private volatile Instant due = Instant.MIN;

    Chore(String name, Duration period, boolean shared, Runnable work) {
      this.name = name;
      this.period = period;
      this.shared = shared;
      this.work = work;
    }

    void doIfDue() {
      var now = clock.instant();
      if (due.isAfter(now)) {
        return;
      }
      var next = now.plus(period);
      try {
        if (!shared || marks.move(name, now, next) || due.equals(Instant.MIN)) {
          work.run();
        }
      } catch (RuntimeException | OutOfMemoryError e) {
        if (!threads.isShutdown()) {
          log.warn(
              "Could not {}; the next try is in {} s: {}",
              name,
              period.toSeconds(),
              Secrets.mask(Database.causeOf(e)));
        }
      }
      due = next;
    }
  }
}
