package dev.gauntlet.app;

import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives each pull request with a due request its one job. A request that comes just as that job
 * ends, or through another node, is found by the next poll.
 */
public final class Dispatcher implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);
  private static final long POLL_MILLIS = 250;

  private final Inbox<Cause> inbox;
  private final JobQueue<Address> queue;
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("dispatcher").daemon().factory());

  public Dispatcher(Inbox<Cause> inbox, JobQueue<Address> queue) {
    this.inbox = inbox;
    this.queue = queue;
  }

  public void start() {
    queue.start();
    var _ = thread.scheduleWithFixedDelay(this::dispatch, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Returns once the requests are on disk. */
  public void submit(List<Request<Cause>> requests) {
    var prompt = new ArrayList<Request<Cause>>();
    for (var request : requests) {
      if (request.cause() instanceof Cause.CiChanged news) {
        inbox.gather(request, news.delay());
      } else {
        prompt.add(request);
      }
    }
    inbox.add(prompt, Duration.ZERO);
    thread.execute(this::dispatch);
  }

  public boolean isIdle() {
    return inbox.nothingIsDue() && queue.isIdle();
  }

  private void dispatch() {
    try {
      inbox.unattended().forEach(address -> queue.add(Inbox.jobKey(address), address));
    } catch (RuntimeException e) {
      log.error("Waiting requests could not be given their jobs", e);
    }
  }

  @Override
  public void close() {
    thread.close();
    queue.close();
  }
}
