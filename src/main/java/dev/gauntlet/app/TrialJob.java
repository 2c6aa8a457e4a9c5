package dev.gauntlet.app;

import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.evidence.Inquiry;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Trials;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One step of a trial on one pull request. It has no publisher and no record of reviews, and its
 * history is its own; only the cache of readings and the budget are shared.
 */
public record TrialJob(
    OperatorSettings operator,
    Gate gate,
    Inbox<Cause> inbox,
    Preparer preparer,
    Trials trials,
    Memories memories,
    Allowances allowances,
    Recorder recorder) {
  private static final int MOST_TRIES = 3;
  private static final String DIED =
      "The server died %d times over this pull request, perhaps for lack of memory."
          .formatted(MOST_TRIES);

  /** Takes the first of the {@code waiting} requests, which are all of trials. */
  void takeTurn(Address address, List<Request<Cause>> waiting, Optional<String> hindrance) {
    var request = waiting.getFirst();
    var step = (Cause.Trial) request.cause();
    var repository = gate.repository(address);
    var pull = repository.pullRequest(address.number());
    try (var preparation = preparer.prepare(address, repository, pull, hindrance)) {
      var turn = new Turn(address, repository, pull, preparation);
      if (take(turn, step, new Watcher(inbox, gate, turn, waiting, List.of(request)))) {
        inbox.finish(List.of(request.key()));
      }
    }
  }

  /** False if the pull request moved on meanwhile, so that the step is still to take. */
  private boolean take(Turn turn, Cause.Trial step, Watcher watcher) {
    var key = step.run();
    var tries = trials.beginTry(key);
    if (tries.isEmpty()) {
      return true;
    }
    try {
      var hindrance =
          tries.get() > MOST_TRIES
              ? Optional.of(DIED)
              : turn.preparation() instanceof Preparation.Hindered hindered
                  ? Optional.of(hindered.cause())
                  : Optional.<String>empty();
      if (step.estimate()) {
        trials.saveEstimate(
            key,
            hindrance
                .map(Trials.Estimate::hindered)
                .orElseGet(() ->
                    Faults.guarded(turn, () -> estimate(turn, key), Trials.Estimate::hindered)));
        return true;
      }
      recorder.beginTrial(turn, key);
      var result =
          hindrance
              .map(turn::notReviewed)
              .or(() ->
                  watcher.watch(
                      () -> Faults.guarded(turn, () -> review(turn, key), turn::notReviewed)));
      result.ifPresent(it -> trials.saveResult(key, recorder.end(turn, key, it)));
      return result.isPresent();
    } finally {
      trials.endTry(key);
    }
  }

  private Trials.Estimate estimate(Turn turn, String key) {
    var forecast = prepare(turn, key, changeOf(turn)).forecast();
    // The forecast does not split its tokens by seat, so all are priced as the dearest.
    var prices =
        forecast.reviewers().stream()
            .map(reviewer ->
                operator.seatFor(reviewer.persona()).flatMap(seat -> seat.route().price()))
            .toList();
    var cost =
        prices.stream().allMatch(Optional::isPresent)
            ? Double.valueOf(
                prices.stream()
                    .flatMap(Optional::stream)
                    .mapToDouble(price -> price.of(forecast.inputTokens(), 0, 0))
                    .max()
                    .orElse(0))
            : null;
    return new Trials.Estimate(
        forecast.filesIncluded().size(), forecast.calls(), forecast.inputTokens(), cost, null);
  }

  private Result review(Turn turn, String key) {
    var change = changeOf(turn);

    try (var inquiry =
        new Inquiry(
            change, operator.limits(), Optional.of(turn.repository().ci()), Optional.empty())) {
      return inquiry.addTo(
          prepare(turn, key, change).run(_ -> {}),
          memory(turn, key),
          turn.settings(),
          Inquiry.Uncovered.in(Verb.REVIEW.word()));
    }
  }

  private static Change changeOf(Turn turn) {
    return ((Preparation.Ready) turn.preparation()).fetched().change();
  }

  private Review prepare(Turn turn, String key, Change change) {
    return new Review(
        change,
        new Plan(turn.settings(), turn.settings().depth(), ""),
        operator,
        memory(turn, key),
        allowances.of(turn.address().installationId(), key, false));
  }

  private Memory memory(Turn turn, String key) {
    return memories.of(
        new Memories.Topic(turn.topic().repository(), "trial/" + key),
        Verb.REVIEW.word(),
        Instant.EPOCH);
  }
}
