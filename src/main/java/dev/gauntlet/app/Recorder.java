package dev.gauntlet.app;

import dev.gauntlet.github.FetchedPullRequest;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.store.Excerpt;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Run;
import dev.gauntlet.store.Runs;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Keeps what the pages need beside a result, while the pull request is at hand. */
public record Recorder(Runs runs, InstantSource clock) {
  private static final int LINES_AROUND = 4;
  private static final int MOST_LINES = 40;
  private static final int LONGEST_LINE = 300;
  private static final int MOST_EXCERPTS = 200;

  /** Latency counts from the first of the {@code requests}, or of those of a retry's first try. */
  void begin(Turn turn, Reviews.Row row, List<Request<Cause>> requests) {
    var askedAt =
        requests.stream()
            .filter(request -> !(request.cause() instanceof Cause.Retry))
            .map(Request::receivedAt)
            .min(Comparator.naturalOrder())
            .orElseGet(clock::instant);
    runs.begin(row.key(), row.verb(), turn.subject(), Secrets.mask(turn.pull().title()), askedAt);
    if (row.retries() > 0 && requests.getLast().cause() instanceof Cause.Retry retry) {
      runs.repeat(row.key(), retry.review());
    }
  }

  void beginTrial(Turn turn, String key) {
    runs.begin(key, Run.TRIAL, turn.subject(), Secrets.mask(turn.pull().title()), clock.instant());
  }

  /** Returns {@code result}. */
  Result end(Turn turn, String key, Result result) {
    var excerpts = new HashMap<String, Excerpt>();
    if (turn.preparation() instanceof Preparation.Ready ready) {
      // The lines of a fixed finding are those of an earlier head.
      result.findings().stream()
          .filter(finding -> finding.state() != Finding.State.FIXED)
          .limit(MOST_EXCERPTS)
          .forEach(finding ->
              excerpt(ready.fetched(), result, finding)
                  .ifPresent(excerpt -> excerpts.put(finding.findingId(), excerpt)));
    }
    runs.end(key, excerpts, clock.instant());
    return result;
  }

  private static Optional<Excerpt> excerpt(
      FetchedPullRequest fetched, Result result, Finding finding) {
    var path = finding.path();
    var line = finding.line();
    if (path == null || line == null) {
      return Optional.empty();
    }
    var first = Math.max(1, line - LINES_AROUND);
    var last = Math.max(line, Objects.requireNonNullElse(finding.endLine(), line)) + LINES_AROUND;
    return fetched
        .text(finding.side() == Finding.Side.BASE ? result.base() : result.head(), path)
        .filter(text -> line <= text.lines().size())
        .map(text ->
            new Excerpt(
                first,
                text.lines().stream()
                    .skip(first - 1L)
                    .limit(Math.min(last - first + 1, MOST_LINES))
                    .map(each -> Wording.clip(each, LONGEST_LINE))
                    .toList()));
  }
}
