package dev.gauntlet.app;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.JobQueue.Next;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs jobs one at a time for each pull request, and decides when a failed one is tried again. */
public final class ReviewWorker implements JobQueue.Worker<ReviewRequest> {
  private static final Logger log = LoggerFactory.getLogger(ReviewWorker.class);

  /** About a day, which outlasts GitHub's outages. */
  private static final int MOST_TRIES = 150;

  private static final int MOST_TRIES_WHEN_GONE = 4;
  private static final long LONGEST_WAIT_SECONDS = 600;
  private static final long WAIT_WHEN_LIMITED_SECONDS = 60;

  private final ReviewJob job;
  private final Set<String> busy = ConcurrentHashMap.newKeySet();

  public ReviewWorker(ReviewJob job) {
    this.job = job;
  }

  @Override
  public Next work(ReviewRequest request, int earlierFailures) {
    var pullRequest = request.repositoryId() + "#" + request.number();
    if (!busy.add(pullRequest)) {
      return new Next.Wait(Duration.ofSeconds(1));
    }
    try {
      job.run(request);
      return new Next.Done();
    } catch (RuntimeException e) {
      // The flag is cleared so that the queue can still write down that the job is to resume.
      return Thread.interrupted()
          ? new Next.Wait(Duration.ZERO)
          : afterFailure(request, e, earlierFailures + 1);
    } finally {
      busy.remove(pullRequest);
    }
  }

  private static Next afterFailure(ReviewRequest request, RuntimeException failure, int failures) {
    var status = failure instanceof GitHubException gitHub ? gitHub.status() : 0;
    var cause =
        failure instanceof GitHubException
            ? failure.getMessage()
            : Secrets.mask(failure.toString());
    if (failures >= (status == 404 ? MOST_TRIES_WHEN_GONE : MOST_TRIES)) {
      log.error("{} is given up after {} tries: {}", request, failures, cause);
      return new Next.Done();
    }
    var first = status == 403 || status == 429 ? WAIT_WHEN_LIMITED_SECONDS : 1;
    var seconds = Math.min(first << Math.min(failures - 1, 10), LONGEST_WAIT_SECONDS);
    log.warn("{} failed, and is tried again in {} s: {}", request, seconds, cause);
    return new Next.Retry(Duration.ofSeconds(seconds));
  }
}
