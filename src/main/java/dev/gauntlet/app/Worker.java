package dev.gauntlet.app;

import dev.gauntlet.git.GitException;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.RateLimit;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Runs one turn of a pull request, and decides when a failed one is tried again. */
public record Worker(
    Inbox<Cause> inbox, Gate gate, PullRequestJob job, TrialJob trials, Removals removals)
    implements Consumer<Address> {
  private static final Logger log = LoggerFactory.getLogger(Worker.class);

  /** About a day, which outlasts GitHub's outages. */
  private static final int TRIES_IN_AN_OUTAGE = 150;

  private static final int TRIES_OTHERWISE = 4;
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  @Override
  public void accept(Address queued) {
    var waiting = inbox.waiting(queued);
    if (waiting.isEmpty()) {
      return;
    }
    // The repository may have been renamed since the job was queued.
    var address = waiting.getLast().address();
    try (var _ = Trail.of(waiting)) {
      attempt(address, waiting);
    }
  }

  private void attempt(Address address, List<Request<Cause>> waiting) {
    try {
      attend(address, waiting);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      if (!isTheJobsOwn(e)) {
        throw e;
      }
      afterFailure(address, waiting, e);
    }
  }

  /** A shutdown, a lost lease and a database in trouble count against no job. */
  private static boolean isTheJobsOwn(Throwable failure) {
    return !Thread.currentThread().isInterrupted()
        && !(failure instanceof CancellationException)
        && !Database.isUnavailable(failure);
  }

  private void attend(Address address, List<Request<Cause>> waiting) {
    if (address.namesNoPullRequest()) {
      removals.attend(address, waiting);
    } else if (!gate.serves(address.account())) {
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
      takeTurn(address, waiting, Optional.empty());
    }
  }

  /** A trial waits for all else that the pull request needs. */
  private void takeTurn(Address address, List<Request<Cause>> waiting, Optional<String> hindrance) {
    var live =
        waiting.stream().filter(request -> !(request.cause() instanceof Cause.Trial)).toList();
    if (live.isEmpty()) {
      trials.takeTurn(address, waiting, hindrance);
    } else {
      job.takeTurn(address, live, hindrance);
    }
  }

  /** GitHub is likely to refuse; the check run is then closed when access returns. */
  private void tidyUp(Address address) {
    try {
      job.takeTurn(address, List.of(), Optional.empty());
    } catch (GitHubException e) {
      log.info("{} may keep an open check run: {}", address, e.getMessage());
    }
  }

  private void afterFailure(Address address, List<Request<Cause>> waiting, Throwable failure) {
    var failures = inbox.failuresOf(waiting) + 1;
    if (failures >= mostTries(failure)) {
      giveUp(address, waiting, failure);
      return;
    }
    var limit =
        failure instanceof GitHubException gitHub
            ? gitHub.rateLimit()
            : Optional.<RateLimit>empty();
    var wait =
        limit
            .flatMap(RateLimit::stated)
            .orElseGet(() ->
                backOff(
                    limit.isPresent() ? RateLimit.LEAST_WAIT : Duration.ofSeconds(1), failures));
    var until = Instant.now().plus(wait);
    if (limit.isPresent()) {
      inbox.holdAll(address.installationId(), until);
    }
    inbox.hold(waiting, failures, until);
    report(
        Level.WARN,
        "%s failed, and is tried again in %d s".formatted(address, wait.toSeconds()),
        failure);
  }

  private static int mostTries(Throwable failure) {
    return switch (failure) {
      case GitHubException e when e.mayPass() -> TRIES_IN_AN_OUTAGE;
      case GitHubException e when e.status() == 403 -> 1;
      default -> TRIES_OTHERWISE;
    };
  }

  private static Duration backOff(Duration first, int failures) {
    return Collections.min(
        List.of(first.multipliedBy(1L << Math.min(failures - 1, 10)), LONGEST_WAIT));
  }

  private void giveUp(Address address, List<Request<Cause>> waiting, Throwable failure) {
    report(Level.ERROR, address + " is given up", failure);
    var cause =
        failure instanceof GitHubException || failure instanceof GitException
            ? failure.getMessage()
            : Faults.own(failure);
    try {
      if (!address.namesNoPullRequest() && gate.serves(address.account())) {
        takeTurn(address, waiting, Optional.of(cause + ". Comment /gauntlet to try again."));
        return;
      }
    } catch (RuntimeException e) {
      if (!isTheJobsOwn(e)) {
        throw e;
      }
      report(Level.ERROR, address + " has no check run that says so", e);
    }
    inbox.finish(Request.keys(waiting));
  }

  /** A stack trace helps only with a fault of Gauntlet's own. */
  private static void report(Level level, String event, Throwable failure) {
    if (failure instanceof GitHubException
        || failure instanceof GitException
        || failure instanceof JdbiException) {
      log.atLevel(level).log("{}: {}", event, Database.causeOf(failure));
    } else {
      log.atLevel(level).setCause(failure).log("{}", event);
    }
  }
}
