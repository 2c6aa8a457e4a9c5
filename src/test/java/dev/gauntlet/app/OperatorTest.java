package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Verdict;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Whom the operator serves, where the App may write, and what it may spend. */
class OperatorTest extends AppScenario {
  @Test
  void onlyTheAppsOwnerIsServedUnlessOthersAreNamed() {
    var other =
        gitHub
            .createRepository("rival/shop", Map.of("README.md", "Another.\n"))
            .grant(WRITER, "write");
    start();
    var pull = settled(other.pullRequest().file(FILE, CODE));
    assertThat(gitHub.requests()).extracting(FakeGitHub.Request::path).containsOnly("/app");
    assertThat(model.calls()).isEmpty();

    stop();
    configure("accounts: [Rival]\n");
    start();
    pull.comment(WRITER, "/gauntlet");

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(settled(change()).checkRuns()).isEmpty();
  }

  @Test
  void aRepositoryThatMayNotPublishIsReviewedInSilence() {
    configure("publish: [acme/web-*]\n");
    start();

    assertThat(saved(change().open()).verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void aSpentBudgetOutlastsARestartAndRenewsAtMidnight() {
    configure("limits: {dailyTokens: 200000}\n");
    model.answer(call -> Answers.raising().apply(call).withInputTokens(199_000));
    start();
    var pull = settled(change().author(WRITER));
    stop();
    start();

    pull.push(Map.of(FILE, CODE + "total([1])\n"));
    settle();

    assertThat(model.calls()).hasSize(1);
    assertThat(pull.checkRuns().getLast().title()).startsWith("Not reviewed");
    assertThat(pull.checkRuns().getLast().summary())
        .contains("daily budget", "2030-05-07", "limits.dailyTokens");

    pass(Duration.ofHours(12));
    pull.comment(WRITER, "/gauntlet");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void anOutsidersChangeDrawsOnTheirShareUnlessAWriterAsks() {
    configure("limits: {dailyOutsiderTokens: 10}\n");
    start();

    var pull = change().author("dependabot[bot]").open();

    assertThat(onlyRun(pull).summary()).contains("limits.dailyOutsiderTokens");
    assertThat(model.calls()).isEmpty();
    pull.comment(WRITER, "/gauntlet");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
  }
}
