package dev.gauntlet.app;

import dev.gauntlet.result.Result;
import dev.gauntlet.review.audit.Preconditions;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.evidence.Inquiry;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts what CI shows into a pull request's results: as they are made, and later with no model. */
public record CiUpdates(
    Limits limits, Reviews reviews, Memories memories, Publisher publisher, Inbox<Cause> inbox) {
  private static final int MOST_FAILURES = 5;

  /** Reads CI while {@code review} runs, and hands it the means to add that to a result. */
  Result during(
      Turn turn, Change change, Verb verb, Function<UnaryOperator<Result>, Result> review) {
    if (!verb.readsCi()) {
      return review.apply(found -> found);
    }
    try (var inquiry = inquiry(turn, change)) {
      var result = review.apply(found -> told(inquiry, found, turn, verb));
      if (inquiry.metOutage()) {
        askAgain(turn, 1);
      }
      return result;
    }
  }

  /** It can be repeated: a result is saved only once its check run shows it. */
  void apply(Turn turn, List<Request<Cause>> requests) {
    var failures = failuresIn(requests);
    if (failures.isEmpty() || !(turn.preparation() instanceof Preparation.Ready ready)) {
      failures.ifPresent(number -> askAgain(turn, number + 1));
      return;
    }
    var rows =
        reviews.standing(turn.address()).stream()
            .filter(row -> Verb.of(row.verb()).readsCi())
            .filter(row ->
                row.subject().equals(turn.subject()) && row.result().orElseThrow().hasScope())
            .toList();
    if (rows.isEmpty()) {
      return;
    }
    var change = ready.fetched().code();
    try (var inquiry = inquiry(turn, change)) {
      for (var row : rows) {
        var before = row.result().orElseThrow();
        var after = Preconditions.renewed(told(inquiry, before, turn, Verb.of(row.verb())), change);
        if (!after.equals(before)) {
          publisher.update(turn, row, after);
          reviews.saveResult(row.key(), after, row.answered());
        }
      }
      if (inquiry.metOutage()) {
        askAgain(turn, failures.get() + 1);
      }
    }
  }

  /** How often in a row CI was out of reach; empty if no request has news of it. */
  static Optional<Integer> failuresIn(List<Request<Cause>> requests) {
    return requests.stream()
        .flatMap(request ->
            request.cause() instanceof Cause.CiChanged(var number)
                ? Stream.of(number)
                : Stream.empty())
        .min(Comparator.naturalOrder());
  }

  /** No further event may come, so CI is asked again unprompted, after longer and longer waits. */
  void askAgain(Turn turn, int failures) {
    if (failures <= MOST_FAILURES) {
      var cause = new Cause.CiChanged(failures);
      inbox.gather("ci", turn.address(), cause, cause.delay());
    }
  }

  private Inquiry inquiry(Turn turn, Change change) {
    return new Inquiry(change, limits, Optional.of(turn.repository().ci()), Optional.empty());
  }

  private Result told(Inquiry inquiry, Result result, Turn turn, Verb verb) {
    return inquiry.addTo(
        result,
        memories.of(turn.topic(), verb.word(), Instant.EPOCH),
        turn.settings(),
        Inquiry.Uncovered.in(verb.word()));
  }
}
