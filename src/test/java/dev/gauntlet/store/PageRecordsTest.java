package dev.gauntlet.store;

import static dev.gauntlet.result.Wording.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.report.HostileResults;
import dev.gauntlet.result.Result;
import java.time.Duration;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageRecordsTest extends OnBothDatabases {
  private static final Reviews.Subject SUBJECT =
      new Reviews.Subject(
          PULL.repositoryId(), PULL.fullName(), PULL.number(), "a".repeat(40), "main");
  private static final Result RESULT =
      Stream.iterate(0, seed -> seed + 1)
          .map(seed -> new HostileResults(seed, 1_000).result(2, 1))
          .filter(result ->
              result.findings().size() == 1
                  && result.findings().getFirst().findingId().matches("[ -~]+"))
          .findFirst()
          .orElseThrow();
  private static final String FINDING = RESULT.findings().getFirst().findingId();

  private Figures.Selection selection(Reach reach, Figures.Kind kind) {
    return new Figures.Selection(reach, kind, now);
  }

  @Test
  void aReviewIsListedCountedAndMarkedOnlyWithinReach() {
    var reviews = new Reviews(database);
    var runs = new Runs(database);
    var key = reviews.begin("review", SUBJECT, 0, Optional.empty(), now).key();
    runs.begin(key, "review", SUBJECT, "A title", now);
    runs.begin(key, "review", SUBJECT, "A title", now.plusSeconds(5));
    var run = runs.find(key).orElseThrow();
    assertThat(runs.result(run)).isEmpty();
    var excerpts = Map.of(FINDING, new Excerpt(3, List.of("a", "b")));
    runs.end(key, excerpts, now.plusSeconds(9));
    reviews.saveResult(key, RESULT, List.of());
    reviews.saveResult(key, RESULT, List.of());
    var marks = new FindingMarks(database);
    var mark = new FindingMarks.Mark(FindingMarks.Kind.WRONG, "ann");
    marks.set(run, FINDING, Optional.of(mark));

    assertThat(runs.excerpts(run)).isEqualTo(excerpts);
    assertThat(marks.of(run)).isEqualTo(Map.of(FINDING, mark));
    var own = new Reach.Only(Set.of(PULL.repositoryId()));
    assertThat(runs.page(own, Long.MAX_VALUE, 5))
        .isEqualTo(runs.beside(run, 5))
        .extracting(Run::verdict)
        .containsExactly(RESULT.verdict().word());
    assertThat(runs.page(own.narrowedTo(7), Long.MAX_VALUE, 5)).isEmpty();
    var figures = new Figures(database);
    assertThat(figures.runs(selection(own, Figures.Kind.REVIEWS)))
        .extracting(Figures.Counted::latencyMs)
        .containsExactly(9_000L);
    assertThat(figures.findings(selection(own, Figures.Kind.ALL)))
        .containsExactly(
            new Figures.Raised(
                PULL.repositoryId(),
                LocalDate.parse("2030-05-06"),
                RESULT.findings().getFirst().state(),
                mark.kind(),
                1));
    assertThat(figures.findings(selection(new Reach.Only(Set.of(7L)), Figures.Kind.ALL))).isEmpty();

    marks.set(run, FINDING, Optional.empty());
    assertThat(marks.of(run)).isEmpty();
  }

  @Test
  void callsAddUpWithoutAResultAndOneWithNoPriceLeavesTheCostUnknown() {
    var runs = new Runs(database);
    List.of("priced", "mixed", "idle")
        .forEach(key -> runs.begin(key, "review", SUBJECT, "A title", now));

    runs.addCall("priced", 10, Optional.of(0.5));
    runs.addCall("priced", 20, Optional.of(0.25));
    runs.addCall("mixed", 1, Optional.empty());
    runs.addCall("mixed", 2, Optional.of(0.5));

    assertThat(new Figures(database).runs(selection(new Reach.All(), Figures.Kind.ALL)))
        .map(Figures.Counted::isReview, Figures.Counted::tokens, Figures.Counted::cost)
        .containsExactly(tuple(false, 30L, 0.75), tuple(false, 3L, null));
  }

  @Test
  void aRetryStandsForItsFirstTryOnceItHasAResult() {
    var reviews = new Reviews(database);
    var runs = new Runs(database);
    var first = reviews.begin("review", SUBJECT, 0, Optional.empty(), now).key();
    runs.begin(first, "review", SUBJECT, "A title", now);
    reviews.saveResult(first, Result.notReviewed("a", "b", "An outage"), List.of());
    var retry = reviews.begin("review", SUBJECT, 1, Optional.empty(), now).key();
    runs.begin(retry, "review", SUBJECT, "A title", now.plusSeconds(30));
    runs.repeat(retry, first);
    assertThat(runs.page(new Reach.All(), Long.MAX_VALUE, 5)).map(Run::key).containsExactly(first);

    reviews.saveResult(retry, RESULT, List.of());

    assertThat(runs.find(first)).map(Run::key).contains(retry);
    assertThat(runs.find(retry)).map(Run::askedAt).contains(now);
    assertThat(new Figures(database).runs(selection(new Reach.All(), Figures.Kind.ALL)))
        .map(Figures.Counted::isReview)
        .containsExactly(false, true);
  }

  @Test
  void aTrialGoesFromItsEstimateToOneResultThatIsNoReview() {
    var trials = new Trials(database);
    var key = trials.create(new LinkedHashMap<>(Map.of(PULL, "A title")), now);
    var entry = trials.entries(key).getFirst();
    var estimate = new Trials.Estimate(1, 2, 3, 0.5, null);
    trials.saveEstimate(entry.runKey(), estimate);
    trials.markQueued(entry.runKey());
    new Inbox<>(database, String.class, () -> now)
        .add(List.of(new Request<>(entry.requestKey(false), PULL, now, "trial")), Duration.ZERO);
    assertThat(trials.entries(key))
        .containsExactly(
            new Trials.Entry(entry.runKey(), PULL, "A title", true, true, estimate, null, null));

    assertThat(trials.beginTry(entry.runKey())).contains(1);
    assertThat(trials.beginTry(entry.runKey())).contains(2);
    trials.endTry(entry.runKey());
    assertThat(trials.beginTry(entry.runKey())).contains(2);
    var runs = new Runs(database);
    runs.begin(entry.runKey(), Run.TRIAL, SUBJECT, "A title", now);
    assertThat(runs.find(entry.runKey()).orElseThrow().calledOff()).isFalse();
    new Inbox<>(database, String.class, () -> now).drop(PULL);
    assertThat(runs.find(entry.runKey()).orElseThrow().calledOff()).isTrue();
    trials.saveResult(entry.runKey(), Result.notReviewed("a", "b", "No reason"));

    assertThat(trials.beginTry(entry.runKey())).isEmpty();
    assertThat(trials.newest(5))
        .containsExactly(new Trials.Summary(key, PULL.fullName(), now, 1, 1));
    assertThat(runs.result(runs.find(entry.runKey()).orElseThrow())).isPresent();
    assertThat(new Figures(database).runs(selection(new Reach.All(), Figures.Kind.TRIALS)))
        .containsExactly(
            new Figures.Counted(PULL.repositoryId(), PULL.fullName(), true, true, 0, 0, null));
    assertThat(new Reviews(database).standing(PULL)).isEmpty();
  }

  @Test
  void aSessionIsGoneOnceItHasExpired() {
    var sessions = new Sessions(database, () -> now);
    var admin = new Sessions.Session(null, "sealed");
    sessions.open("first", admin, Duration.ofHours(1));
    assertThat(sessions.find("first")).contains(admin);
    now = now.plus(Duration.ofHours(1));
    assertThat(sessions.find("first")).isEmpty();
    sessions.open("second", admin, Duration.ofHours(1));
    assertThat(count("sessions")).isOne();
  }
}
