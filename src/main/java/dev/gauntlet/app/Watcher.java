package dev.gauntlet.app;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.RateLimit;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks at the inbox while a review runs, and interrupts it once nobody wants its result. */
final class Watcher {
  private static final Logger log = LoggerFactory.getLogger(Watcher.class);
  private static final Duration POLL = Duration.ofMillis(200);
  private static final Duration POLL_AFTER_FAILURE = Duration.ofSeconds(5);

  private final Inbox<Cause> inbox;
  private final Gate gate;
  private final Turn turn;
  private final List<Request<Cause>> wishing;
  private final Set<String> seen;
  private Duration pause = POLL;

  /** {@code wishing} are those of the {@code seen} requests that the review answers. */
  Watcher(
      Inbox<Cause> inbox,
      Gate gate,
      Turn turn,
      List<Request<Cause>> seen,
      List<Request<Cause>> wishing) {
    this.inbox = inbox;
    this.gate = gate;
    this.turn = turn;
    this.wishing = wishing;
    this.seen = new HashSet<>(Request.keys(seen));
  }

  /** Empty if it was interrupted. It has ended in either case. */
  <T> Optional<T> watch(Callable<T> review) {
    if (isUnwanted()) {
      return Optional.empty();
    }
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var task = threads.submit(review);
      threads.shutdown();
      try {
        while (!threads.awaitTermination(pause.toMillis(), TimeUnit.MILLISECONDS)) {
          if (isUnwanted()) {
            return Optional.empty();
          }
        }
        return Optional.of(Interrupts.await(task));
      } catch (InterruptedException e) {
        throw Interrupts.cancelled();
      } finally {
        threads.shutdownNow();
      }
    }
  }

  /**
   * A request only prompts the question: GitHub's answer decides, so a late one cancels nothing.
   */
  private boolean isUnwanted() {
    var waiting = inbox.waiting(turn.address());
    var news = waiting.stream().filter(request -> !seen.contains(request.key())).toList();
    try {
      var unwanted = !news.isEmpty() && (gate.lostAccess(news) || hasMovedOn(waiting));
      seen.addAll(Request.keys(news));
      pause = POLL;
      return unwanted;
    } catch (GitHubException e) {
      log.warn("{} is reviewed on, though it may have changed: {}", turn.address(), e.getMessage());
      pause = e.rateLimit().map(RateLimit::orLeast).orElse(POLL_AFTER_FAILURE);
      return false;
    }
  }

  private boolean hasMovedOn(List<Request<Cause>> waiting) {
    var pull = turn.repository().pullRequest(turn.pull().number());
    return !Turn.subjectOf(turn.repository(), pull).equals(turn.subject())
        || wishing.stream().allMatch(request -> Triage.hasLapsed(request, waiting, pull));
  }
}
