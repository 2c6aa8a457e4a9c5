package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What calls off a review in flight, and what does not. */
class SupersedingTest extends AppScenario {
  private static final Map<String, String> MORE = Map.of(FILE, CODE + "total([1])\n");

  private CompletableFuture<Void> gate;

  @BeforeEach
  void startTheApp() {
    gate = holdModel();
    start();
  }

  @Test
  void aPushClosesTheRunAndTheNewHeadGetsItsOwn() {
    var pull = underReview();
    var first = pull.head();

    pull.push(MORE);

    var closed = pull.awaitCheckRun();
    assertThat(closed.headSha()).isEqualTo(first);
    assertThat(closed.conclusion()).isEqualTo("neutral");
    assertThat(closed.title()).isEqualTo("Superseded by commit " + pull.head().substring(0, 7));
    gate.complete(null);
    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(pull.checkRuns())
        .extracting(CheckRun::conclusion)
        .containsExactly("neutral", "success");
  }

  @Test
  void aFullReviewCarriesOnToTheNewHead() {
    var pull = settled(change().draft());
    pull.comment(WRITER, "/gauntlet full the rounding");
    awaitModelCall();

    pull.forcePush(MORE);
    pull.awaitCheckRun();
    gate.complete(null);

    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(model.calls())
        .filteredOn(call -> call.text().contains("total([1])"))
        .hasSizeGreaterThan(3)
        .allMatch(call -> call.text().contains("the rounding"));
  }

  @Test
  void whatWasReadBeforeThePushIsNotPaidForAgain() {
    model.answer(call -> {
      await(() -> call.equals(model.calls().getFirst()) || gate.isDone());
      return Answers.raising().apply(call);
    });
    var pull = settled(change().draft());
    pull.comment(WRITER, "/gauntlet full");
    await(() -> sql("select count(*) from answers") > 0);

    pull.forcePush(Map.of(FILE, CODE));
    pull.awaitCheckRun();
    gate.complete(null);

    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(saved(pull).usage().calls()).isEqualTo(saved(pull).scope().agents().size() - 1);
    assertThat(sql("select count(*) from reservations")).isZero();
  }

  @Test
  void anotherBaseIsAnotherReview() {
    var pull = underReview();

    pull.retarget("release");
    pull.awaitCheckRun();
    gate.complete(null);
    settle();

    assertThat(pull.checkRuns())
        .extracting(CheckRun::name, CheckRun::conclusion)
        .containsExactly(tuple("Gauntlet", "neutral"), tuple("Gauntlet (into release)", "success"));
  }

  @Test
  void lateEventsAndStrangersCancelNothing() {
    var suspension = repository.suspend();
    repository.unsuspend();
    var pull = change().draft().open();
    var late =
        List.of(pull.lastDelivery(), pull.push(MORE), pull.close(), pull.reopen(), suspension);
    settle();
    pull.markReady();
    awaitModelCall();
    var looks = looksAtThePullRequest();

    late.reversed()
        .forEach(event -> gitHub.deliver(event.event(), new String(event.body(), UTF_8)));
    pull.comment("stranger", "/gauntlet full");
    await(() -> looksAtThePullRequest() > looks);
    gate.complete(null);

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls()).hasSize(1);
  }

  @Test
  void closingStopsEvenAReviewThatWasAskedFor() {
    var pull = settled(change().draft());
    pull.comment(WRITER, "/gauntlet");
    awaitModelCall();
    gitHub.fail("PATCH", ".*", 500, 1);

    pull.close();

    var run = onlyRun(pull);
    assertThat(run.title()).isEqualTo("Stopped: the pull request was closed");
    assertThat(run.conclusion()).isEqualTo("neutral");
    assertThat(result(pull).statusCode()).isEqualTo(404);

    gate.complete(null);
    pull.comment(WRITER, "/gauntlet");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deleted", "removed", "suspended"})
  void losingAccessStopsTheWork(String how) {
    var pull = underReview();

    switch (how) {
      case "deleted" -> repository.uninstall();
      case "removed" -> repository.removeFromInstallation();
      default -> repository.suspend();
    }
    settle();

    assertThat(model.calls()).hasSize(1);
    assertThat(result(pull).statusCode()).isEqualTo(404);
    if (how.equals("deleted") || how.equals("removed")) {
      assertThat(sql("select count(*) from reviews")).isZero();
    } else {
      repository.unsuspend();
      assertThat(onlyRun(pull).title()).startsWith("Stopped");
    }
  }

  @Test
  void aRunThatARestartFindsOutdatedIsClosed() {
    var pull = underReview();
    stop();
    pull.push(MORE);
    gate.complete(null);

    start();

    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(pull.checkRuns())
        .extracting(CheckRun::conclusion)
        .containsExactly("neutral", "success");
  }

  @Test
  void pushesInARowLeaveNoRunOpenAndReviewTheLast() {
    gate.complete(null);
    var pull = change().open();

    for (var i = 0; i < 6; i++) {
      pull.push(Map.of(FILE, CODE + "total([" + i + "])\n")).resend();
    }

    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(pull.checkRuns()).allMatch(run -> run.status().equals("completed"));
    assertThat(pull.checkRuns()).extracting(CheckRun::headSha).doesNotHaveDuplicates();
  }

  private FakePullRequest underReview() {
    var pull = change().open();
    awaitModelCall();
    return pull;
  }

  private long looksAtThePullRequest() {
    return gitHub.requests().stream()
        .filter(request -> request.path().endsWith("/pulls/1"))
        .count();
  }
}
