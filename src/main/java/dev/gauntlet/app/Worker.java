package dev.gauntlet.app;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.JobQueue.Next;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the job of a pull request, and decides when a failed one is tried again. */
public final class Worker implements JobQueue.Worker<Address> {
  private static final Logger log = LoggerFactory.getLogger(Worker.class);

  /** About a day, which outlasts GitHub's outages. */
  private static final int MOST_TRIES = 150;

  private static final int MOST_TRIES_WHEN_GONE = 4;
  private static final long LONGEST_WAIT_SECONDS = 600;
  private static final long WAIT_WHEN_LIMITED_SECONDS = 60;

  private final Inbox<Cause> inbox;
  private final Gate gate;
  private final PullRequestJob job;
  private final TrialJob trials;

  public Worker(Inbox<Cause> inbox, Gate gate, PullRequestJob job, TrialJob trials) {
    this.trials = trials;
    this.inbox = inbox;
    this.gate = gate;
    this.job = job;
  }

  @Override
  public Next work(Address address, int earlierFailures) {
    try {
      for (var waiting = inbox.waiting(address);
          !waiting.isEmpty();
          waiting = inbox.waiting(address)) {
        // The repository may have been renamed since the job began.
        attend(waiting.getLast().address(), waiting);
      }
      return new Next.Done();
    } catch (RuntimeException e) {
      // The flag is cleared so that the queue can still write down that the job is to resume.
      return Thread.interrupted()
          ? new Next.Wait(Duration.ZERO)
          : afterFailure(address, e, earlierFailures + 1);
    }
  }

  private void attend(Address address, List<Request<Cause>> waiting) {
    if (!gate.serves(address)) {
      log.warn(
          "{} is not reviewed: its account is not served. Name it under accounts in"
              + " GAUNTLET_CONFIG.",
          address);
      inbox.drop(address);
    } else if (gate.lostAccess(waiting)) {
      log.info("{} is left alone: the App has lost access to it", address);
      tidyUp(address);
      inbox.drop(address);
    } else {
      // A trial waits for all else that the pull request needs.
      var live =
          waiting.stream().filter(request -> !(request.cause() instanceof Cause.Trial)).toList();
      if (live.isEmpty()) {
        trials.takeTurn(address, waiting);
      } else {
        job.takeTurn(address, live);
      }
    }
  }

  /** GitHub is likely to refuse; the check run is then closed when access returns. */
  private void tidyUp(Address address) {
    try {
      job.takeTurn(address, List.of());
    } catch (GitHubException e) {
      log.info("{} may keep an open check run: {}", address, e.getMessage());
    }
  }

  private Next afterFailure(Address address, RuntimeException failure, int failures) {
    var status = failure instanceof GitHubException gitHub ? gitHub.status() : 0;
    var cause =
        failure instanceof GitHubException
            ? failure.getMessage()
            : Secrets.mask(failure.toString());
    if (failures >= (status == 404 ? MOST_TRIES_WHEN_GONE : MOST_TRIES)) {
      log.error("{} is given up after {} tries: {}", address, failures, cause);
      inbox.drop(address);
      return new Next.Done();
    }
    var first = status == 403 || status == 429 ? WAIT_WHEN_LIMITED_SECONDS : 1;
    var seconds = Math.min(first << Math.min(failures - 1, 10), LONGEST_WAIT_SECONDS);
    log.warn("{} failed, and is tried again in {} s: {}", address, seconds, cause);
    return new Next.Retry(Duration.ofSeconds(seconds));
  }
}
