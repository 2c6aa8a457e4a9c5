package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever fails, one check run goes from in progress to completed. */
class FailuresTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void aDeadModel() {
    takeModelDown();

    assertNotReviewed(change().open(), "503");
  }

  @Test
  void gitFails() {
    gitHub.fail("GET", ".*/info/refs", 500, Integer.MAX_VALUE);

    assertNotReviewed(change().open(), "could not be fetched");
  }

  @Test
  void brokenSettings() {
    repository.commit("main", Map.of(SETTINGS, "ignroe: [secrets]\n"));

    assertNotReviewed(change().open(), "ignroe");
    assertThat(model.calls()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"POST, .*/access_tokens", "POST, .*/check-runs", "PATCH, .*/check-runs/.*"})
  void gitHubAnswers500(String method, String path) {
    gitHub.fail(method, path, 500, 1);

    assertReviewedOnce(change().open());
    assertThat(gitHub.requests()).anyMatch(request -> request.status() == 500);
  }

  @Test
  void gitHubRefusesTheReport() {
    gitHub.fail("PATCH", ".*", 422, 1);

    assertThat(onlyRun(change().open()).summary()).contains("GitHub refused the full report");
  }

  @Test
  void theAnswerToTheCreationIsLost() {
    gitHub.loseAnswer("POST", ".*/check-runs");

    assertReviewedOnce(change().open());
  }

  @Test
  void theTokenExpiresDuringTheReview() {
    var gate = holdModel();
    var pull = change().open();
    awaitModelCall();

    gitHub.expireTokens();
    gate.complete(null);

    assertReviewedOnce(pull);
    assertThat(gitHub.requests()).anyMatch(request -> request.status() == 401);
  }

  @Test
  void aShutdownInterruptsTheReview() {
    var gate = holdModel();
    var pull = change().open();
    awaitModelCall();

    stop();
    assertThat(pull.checkRuns()).extracting(CheckRun::status).containsExactly("in_progress");
    gate.complete(null);
    start();

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @ParameterizedTest
  @CsvSource({"2, No findings", "3, Not reviewed: The server died 3 times"})
  void aReviewThatKeepsKillingTheServerIsGivenUp(int deaths, String title) {
    var gate = holdModel();
    var pull = change().open();
    awaitModelCall();
    assertThat(sql("select unended_tries from reviews")).isEqualTo(1);
    stop();
    gate.complete(null);

    // The shutdown has taken its own try back; a death leaves it.
    assertThat(
            sql(
                "update reviews set unended_tries = unended_tries + "
                    + deaths
                    + " returning unended_tries"))
        .isEqualTo(deaths);
    start();

    assertThat(onlyRun(pull).title()).startsWithIgnoringCase(title);
  }

  private void assertNotReviewed(FakePullRequest pull, String cause) {
    var run = onlyRun(pull);
    assertThat(run.conclusion()).isEqualTo("neutral");
    assertThat(run.title()).startsWith("Not reviewed").contains(cause);
  }

  private void assertReviewedOnce(FakePullRequest pull) {
    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls()).hasSize(1);
  }
}
