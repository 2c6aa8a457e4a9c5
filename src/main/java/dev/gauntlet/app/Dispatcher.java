package dev.gauntlet.app;

import dev.gauntlet.store.Address;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives each pull request with a due request its one job, as far as this node has room. It also
 * polls, for requests that fall due or came through another node.
 */
public final class Dispatcher implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);
  private static final Duration POLL = Duration.ofMillis(250);
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);

  /** It rests so many times as long as it looked, which leaves the database to the webhooks. */
  private static final int REST = 8;

  private final Inbox<Cause> inbox;
  private final JobQueue<Address> queue;
  private final Map<Long, Long> lastTurns = new HashMap<>();
  private long turns;
  private final Semaphore news = new Semaphore(0);
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("dispatcher").daemon().factory());

  public Dispatcher(Inbox<Cause> inbox, JobQueue<Address> queue) {
    this.inbox = inbox;
    this.queue = queue;
  }

  public void start() {
    queue.start(news::release);
    thread.execute(this::dispatchUntilClosed);
  }

  /** Returns once the requests are on disk. */
  public void submit(List<Request<Cause>> requests) {
    var prompt = new ArrayList<Request<Cause>>();
    for (var request : requests) {
      if (request.cause() instanceof Cause.CiChanged change) {
        inbox.gather(request, change.delay());
      } else {
        prompt.add(request);
      }
    }
    inbox.receive(prompt);
    news.release();
  }

  public boolean isIdle() {
    return inbox.nothingIsDue() && queue.load().jobs().isEmpty();
  }

  private void dispatchUntilClosed() {
    try {
      while (!thread.isShutdown()) {
        news.drainPermits();
        Thread.sleep(dispatch());
        var _ = news.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException _) {
      // It is closed.
    }
  }

  /** Returns how long to rest. */
  private Duration dispatch() {
    try {
      var began = System.nanoTime();
      var load = queue.load();
      var waiting = load.room() > 0 ? inbox.unattended() : List.<Address>of();
      var rest = Math.min((System.nanoTime() - began) * REST, POLL.toNanos());
      inFairOrder(waiting, load.jobs()).limit(Math.max(load.room(), 0)).forEach(this::giveJob);
      return Duration.ofNanos(rest);
    } catch (RuntimeException e) {
      if (!thread.isShutdown()) {
        log.error("Waiting requests could not be given their jobs: {}", Database.causeOf(e));
      }
      return PAUSE_AFTER_FAILURE;
    }
  }

  private void giveJob(Address address) {
    queue.add(Inbox.jobKey(address), address);
    lastTurns.put(address.installationId(), ++turns);
  }

  /**
   * The installation with the fewest jobs goes first. Among equals it is the one whose turn is
   * longest ago, and within an installation the pull request that has waited longest.
   */
  private Stream<Address> inFairOrder(List<Address> waiting, List<Address> running) {
    record Place(Address address, int jobs) {}
    var jobs = new HashMap<Long, Integer>();
    running.forEach(address -> jobs.merge(address.installationId(), 1, Integer::sum));
    var places = new ArrayList<Place>();
    waiting.forEach(address ->
        places.add(new Place(address, jobs.merge(address.installationId(), 1, Integer::sum))));
    places.sort(
        Comparator.comparingInt(Place::jobs)
            .thenComparing(place -> lastTurns.getOrDefault(place.address.installationId(), 0L)));
    return places.stream().map(Place::address);
  }

  @Override
  public void close() {
    thread.shutdownNow();
    queue.close();
    thread.close();
  }
}
