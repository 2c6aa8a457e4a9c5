package dev.gauntlet.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Verdict;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeclinesTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    raiseABlocker();
    start();
  }

  @Test
  void aDeclineAmendsTheRunWithNoModelCallAndHoldsAcrossPushes() {
    var pull = settled(change());
    var calls = model.calls().size();
    var command =
        "/gauntlet decline `" + idIn(pull).toUpperCase(Locale.ROOT) + "` Lists hold one price\r\n";

    pull.comment("stranger", command);
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    pull.comment(WRITER, command);

    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(onlyRun(pull).summary()).contains(WRITER, "Lists hold one price");
    assertThat(model.calls()).hasSize(calls);

    pull.push(Map.of(FILE, "\n".repeat(5) + CODE));
    assertThat(saved(pull).findings())
        .extracting(Finding::state)
        .containsExactly(Finding.State.DECLINED);
  }

  @Test
  void aWrongOrMissingIdIsAnsweredUntilTheNextDecline() {
    var pull = settled(change());
    var id = idIn(pull);

    pull.comment(WRITER, "/gauntlet decline <img/src=x>@all\n/gauntlet decline");

    assertThat(saved(pull).notices()).hasSize(2).allMatch(notice -> notice.contains(id));
    assertThat(onlyRun(pull).summary())
        .contains("Could not decline", "without an id")
        .doesNotContain("decline <img");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);

    pull.comment(WRITER, "/gauntlet decline " + id);
    assertThat(saved(pull).notices()).isEmpty();
  }

  @Test
  void severalThatComeDuringAReviewAreAppliedAfterIt() {
    var script =
        Answers.raising(
            Answers.finding("P1", "Only one price counts", FILE, "return prices[0]"),
            Answers.finding("P1", "The tax is lost", "shop/tax.py", "return 0"));
    model.answer(script);
    var pull = settled(change().file("shop/tax.py", "def tax():\n    return 0\n"));
    var declines =
        saved(pull).findings().stream()
            .map(finding -> "/gauntlet decline " + finding.findingId())
            .collect(joining("\r\n"));
    var calls = model.calls().size();
    var gate = new CompletableFuture<Void>();
    model.answer(call -> {
      await(gate::isDone);
      return script.apply(call);
    });
    pull.push(Map.of("shop/more.py", "more = 1\n"));
    await(() -> model.calls().size() > calls);

    pull.reviewComment(WRITER, FILE, 1, declines);
    gate.complete(null);

    assertThat(saved(pull).findings())
        .extracting(Finding::state)
        .containsExactly(Finding.State.DECLINED, Finding.State.DECLINED);
    assertThat(pull.checkRuns())
        .extracting(CheckRun::conclusion)
        .containsExactly("neutral", "success");
  }

  @Test
  void beforeAnyReviewADeclineIsAnsweredAndHindersNoReview() {
    var pull = change().draft().open();
    pull.comment("stranger", "/gauntlet decline a1b2");
    settle();
    assertThat(gitHub.writes()).isEmpty();
    pull.comment(WRITER, "/gauntlet decline a1b2");
    assertThat(onlyRun(pull).summary()).contains("no finding to decline");
    assertThat(onlyRun(pull).conclusion()).isEqualTo("neutral");
    assertThat(model.calls()).isEmpty();
    pull.markReady();
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
  }

  private String idIn(FakePullRequest pull) {
    return saved(pull).findings().getFirst().findingId();
  }
}
