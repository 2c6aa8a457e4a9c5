package dev.gauntlet.app;

import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The one writer of a pull request. Each step is recorded, so a job that is tried again goes on
 * with the same check run and, if it got so far, the same result.
 */
public record PullRequestJob(
    Gate gate,
    Inbox<Cause> inbox,
    Reviews reviews,
    Preparer preparer,
    Engine engine,
    Acceptances acceptances,
    Declines declines,
    CiUpdates ci,
    Publisher publisher,
    Recorder recorder,
    Meters meters,
    InstantSource clock) {
  /** Longer than any request to GitHub can be on its way. */
  private static final Duration LATE_CREATION = Duration.ofMinutes(2);

  /** Runs one review or, if none is wished for, CI's news and the declines. The rest waits. */
  void takeTurn(Address address, List<Request<Cause>> waiting, Optional<String> hindrance) {
    var repository = gate.repository(address);
    var pull = repository.pullRequest(address.number());
    var standing = new Triage(repository, pull, waiting, reviews.standing(address)).standing();
    var unfinished = reviews.unfinished(address);
    if (standing.isEmpty() && unfinished.isEmpty()) {
      inbox.finish(Request.keys(waiting));
      return;
    }
    unfinished
        .filter(row -> row.checkRunId().isEmpty())
        .ifPresent(row -> lookAgainLater(address, row));
    try (var preparation = preparer.prepare(address, repository, pull, hindrance)) {
      var turn = new Turn(address, repository, pull, preparation);
      if (unfinished.flatMap(Reviews.Row::result).isPresent()) {
        publish(turn, unfinished.get(), waiting);
      } else {
        answer(turn, waiting, Triage.allowed(standing, turn), unfinished);
      }
    }
  }

  private void answer(
      Turn turn,
      List<Request<Cause>> waiting,
      List<Request<Cause>> allowed,
      Optional<Reviews.Row> unfinished) {
    var verb = allowed.stream().flatMap(request -> Wish.verbOf(request).stream()).findFirst();
    var wishing = allowed.stream().filter(request -> Wish.verbOf(request).equals(verb)).toList();
    var wish = verb.map(_ -> Wish.of(wishing, turn));
    var resumed = unfinished.filter(row -> wish.isPresent() && fulfils(row, wish.get(), turn));
    if (resumed.isEmpty()) {
      unfinished.ifPresent(row -> callOff(turn, row));
    }
    // Not sooner: were the lines above to fail, these would be all that brings the job back.
    var kept = Set.copyOf(Request.keys(allowed));
    inbox.finish(Request.keys(waiting).stream().filter(key -> !kept.contains(key)).toList());
    if (wish.isEmpty()) {
      ci.apply(turn, allowed);
      acceptances.apply(turn, allowed);
      declines.apply(turn, allowed);
      publisher.closeStrays(turn, allowed);
      inbox.finish(Request.keys(allowed));
      return;
    }
    var row = resumed.orElseGet(() -> begin(turn, wish.get()));
    recorder.begin(turn, row, wishing);
    publisher.open(turn, row, resumed.isPresent());
    engine
        .review(turn, row, wish.get(), new Watcher(inbox, gate, turn, waiting, wishing))
        .map(result -> recorder.end(turn, row.key(), result))
        .ifPresent(result ->
            publish(turn, reviews.saveResult(row.key(), result, Request.keys(wishing)), wishing));
  }

  /** An earlier try may have sent a creation that GitHub has yet to carry out. */
  private void lookAgainLater(Address address, Reviews.Row row) {
    var cause = new Cause.LeftOpen(row.key(), row.subject().head());
    inbox.gather("stray", address, cause, LATE_CREATION);
  }

  private static boolean fulfils(Reviews.Row row, Wish wish, Turn turn) {
    return row.subject().equals(turn.subject())
        && Verb.of(row.verb()) == wish.verb()
        && row.retries() == wish.retries();
  }

  private Reviews.Row begin(Turn turn, Wish wish) {
    var verb = wish.verb().word();
    var checkRun =
        reviews.standing(turn.address()).stream()
            .filter(row -> wish.retries() > 0 && row.verb().equals(verb))
            .findFirst()
            .flatMap(Reviews.Row::checkRunId);
    return reviews.begin(verb, turn.subject(), wish.retries(), checkRun, clock.instant());
  }

  private void publish(Turn turn, Reviews.Row row, List<Request<Cause>> waiting) {
    publisher.complete(turn, row);
    meters.reviewed(row, waiting, clock.instant());
    acceptances.follow(turn, row);
    inbox.finish(row.answered());
    reviews.finish(row.key(), clock.instant());
  }

  private void callOff(Turn turn, Reviews.Row row) {
    publisher.callOff(turn, row);
    reviews.finish(row.key(), clock.instant());
  }
}
