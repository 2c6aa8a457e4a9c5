package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal by GitHub frees the worker, and says when the job comes back. */
class RateLimitsTest extends AppScenario {
  private static final String PULL = ".*/pulls/\\d+";

  @ParameterizedTest
  @CsvSource({
    "429, retry-after, 900",
    "403, retry-after, 900",
    "403, x-ratelimit-reset, 1800",
    "403, none, 60",
    "429, none, 60"
  })
  void aLimitHoldsItsInstallationAsLongAsGitHubAsks(int status, String header, int seconds) {
    configure("{accounts: ['*'], server: {concurrency: 1}}");
    start();
    var before = Instant.now().getEpochSecond();
    gitHub.limit(
        "GET",
        PULL,
        status,
        header.equals("x-ratelimit-reset")
            ? Map.of(header, String.valueOf(before + seconds), "x-ratelimit-remaining", "0")
            : Map.of(header, String.valueOf(seconds)));
    var pull = change().open();
    await(() -> sql("select max(failures) from requests") == 1);
    assertThat((long) sql("select ends_at / 1000 from rate_limits"))
        .isBetween(before + seconds, Instant.now().getEpochSecond() + seconds);

    pull.comment(WRITER, "/gauntlet");
    var other =
        gitHub
            .createRepository("other/shop", Map.of("a", ""))
            .pullRequest()
            .file(FILE, CODE)
            .open();
    assertThat(other.awaitCheckRun().conclusion()).isEqualTo("success");
    assertThat(pull.checkRuns()).isEmpty();

    sql("update rate_limits set ends_at = 0 returning 1");
    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void anyOther403IsNotRetriedAndIsNamed() {
    start();
    gitHub.fail("GET", ".*/permission", 403, Integer.MAX_VALUE);

    assertThat(onlyRun(change().open()).title())
        .startsWith("Not reviewed")
        .contains("permission", "403");
    assertThat(gitHub.requests()).filteredOn(request -> request.status() == 403).hasSize(1);
  }

  @Test
  void aJobThatKeepsFailingEndsInACheckRunThatNamesTheCause() {
    start();
    gitHub.fail("GET", ".*/permission", 500, Integer.MAX_VALUE);
    var pull = change().open();
    await(() -> {
      sql("update requests set failures = 149 returning 1");
      return pull.checkRuns().stream().anyMatch(run -> run.conclusion() != null);
    });

    assertThat(onlyRun(pull).title()).startsWith("Not reviewed").contains("500");
  }
}
