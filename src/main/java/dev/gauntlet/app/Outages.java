package dev.gauntlet.app;

import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;

/** Repeats a review that lost an answer to a model's outage, unasked and ever more rarely. */
public record Outages(Inbox<Cause> inbox, InstantSource clock) {
  private static final Duration FIRST_DELAY = Duration.ofSeconds(30);
  private static final int MOST_RETRIES = 5;

  /** Returns {@code result} with a notice of what happens next. */
  Result retryLater(Turn turn, Reviews.Row row, Wish wish, Result result) {
    if (wish.retries() >= MOST_RETRIES) {
      return noting(
          result,
          "A model stayed out of reach through %d retries. Comment /gauntlet once it is back."
              .formatted(MOST_RETRIES));
    }
    var delay = FIRST_DELAY.multipliedBy(1L << (2 * wish.retries()));
    var retry = new Cause.Retry(row.key(), wish.again(), !turn.pull().open());
    inbox.add(
        List.of(
            new Request<>(
                "retry-" + row.key(), turn.address(), clock.instant(), retry, Trail.current())),
        delay);
    return noting(
        result,
        "A model was out of reach. Gauntlet tries again in %s, and updates this result."
            .formatted(
                delay.toMinutes() == 0
                    ? Wording.count(delay.toSeconds(), "second")
                    : Wording.count(delay.toMinutes(), "minute")));
  }

  private static Result noting(Result result, String notice) {
    return result.withNotices(Stream.concat(result.notices().stream(), Stream.of(notice)).toList());
  }
}
