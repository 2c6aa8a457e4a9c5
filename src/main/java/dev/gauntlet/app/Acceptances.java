package dev.gauntlet.app;

import dev.gauntlet.acceptance.Gates;
import dev.gauntlet.acceptance.judge.Acceptor;
import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.acceptance.spec.Terms;
import dev.gauntlet.acceptance.suite.Bench;
import dev.gauntlet.acceptance.suite.ChangedGate;
import dev.gauntlet.acceptance.suite.CiGate;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.GitException;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Usage;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.evidence.CiTests;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds a pull request against its specification: in the sandbox, or else by what its CI reports.
 */
public record Acceptances(
    OperatorSettings operator,
    Reviews reviews,
    Publisher publisher,
    CiUpdates ci,
    Inbox<Cause> inbox) {
  private static final Logger log = LoggerFactory.getLogger(Acceptances.class);
  private static final int MOST_FAILURES = 5;

  /** Asks for a judgement of the head that {@code row} reviewed, if there is a specification. */
  void follow(Turn turn, Reviews.Row row) {
    if (Verb.of(row.verb()) == Verb.REVIEW && row.subject().equals(turn.subject())) {
      seek(turn, 0);
    }
  }

  /**
   * Does what needs no new check run: to look again for a specification, and to take in CI's news.
   */
  void apply(Turn turn, List<Request<Cause>> requests) {
    var causes = requests.stream().map(Request::cause).toList();
    for (var cause : causes) {
      if (cause instanceof Cause.Unsought(var failures)) {
        seek(turn, failures);
      }
    }
    if (turn.preparation() instanceof Preparation.Ready ready
        && !operator.runner().runsIn(turn.repository().fullName())) {
      CiUpdates.failuresIn(requests)
          .ifPresent(failures ->
              reviews.standing(turn.address()).stream()
                  .filter(row -> row.subject().equals(turn.subject()) && hasTable(row))
                  .forEach(row -> update(turn, ready.fetched().code(), row, failures)));
    }
  }

  Result judge(
      Turn turn,
      Change change,
      Optional<Sandbox> runner,
      Allowance allowance,
      Consumer<String> progress) {
    try {
      if (runner.isPresent()) {
        var callers = new Callers(operator.limits(), allowance);
        try (var bench = new Bench(runner.get(), Optional.empty(), turn.settings(), progress)) {
          return judge(
              turn,
              change,
              new Acceptor(
                  Gates.of(bench, callers, operator, turn.settings(), Set.of()), callers::usage));
        }
      }
      var tests = new CiTests(turn.repository().ci(), change);
      var result = judge(turn, change, byCi(tests));
      if (tests.metOutage()) {
        ci.askAgain(turn, 1);
      }
      return result;
    } catch (GitHubException e) {
      return turn.notReviewed(
          Wording.sentence(String.valueOf(e.getMessage()))
              + " Comment /gauntlet accept to try again.");
    }
  }

  private static Result judge(Turn turn, Change change, Acceptor acceptor) {
    var posted = new PostedSpecification(turn);
    Acceptance acceptance;
    try {
      acceptance = acceptor.accept(Terms.of(posted.read()), change);
    } catch (SettingsException e) {
      acceptance =
          acceptor.conclude(
              Acceptance.Status.BLOCKED,
              Rulings.NONE,
              change,
              String.valueOf(e.getMessage()),
              List.of(),
              List.of());
    }
    return Result.of(acceptance).withNotices(posted.notices());
  }

  private static Acceptor byCi(CiTests tests) {
    return new Acceptor(List.of(new CiGate(tests), new ChangedGate()), () -> Usage.NONE);
  }

  /** An outage takes nothing from the table. */
  private void update(Turn turn, Change change, Reviews.Row row, int failures) {
    var tests = new CiTests(turn.repository().ci(), change);
    Result result;
    try {
      result = judge(turn, change, byCi(tests));
    } catch (GitHubException | GitException _) {
      ci.askAgain(turn, failures + 1);
      return;
    }
    if (tests.metOutage()) {
      ci.askAgain(turn, failures + 1);
    } else {
      publisher.update(turn, row, result);
      reviews.saveResult(row.key(), result, row.answered());
    }
  }

  private static boolean hasTable(Reviews.Row row) {
    return row.result()
        .map(Result::acceptance)
        .filter(acceptance -> !acceptance.criteria().isEmpty())
        .isPresent();
  }

  /** Comments that are out of reach must not hold up the pull request's reviews. */
  private void seek(Turn turn, int failures) {
    try {
      if (new PostedSpecification(turn).exists()) {
        request(turn, new Cause.Specified(), Duration.ZERO);
      }
    } catch (GitHubException e) {
      log.warn("{} may have a specification: {}", turn.address(), e.getMessage());
      if (failures < MOST_FAILURES) {
        request(turn, new Cause.Unsought(failures + 1), Duration.ofMinutes(1L << failures));
      }
    }
  }

  private void request(Turn turn, Cause cause, Duration delay) {
    inbox.gather("accept", turn.address(), cause, delay);
  }
}
