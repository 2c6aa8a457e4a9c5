package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.checks.Fixtures;
import dev.gauntlet.fake.github.Delivery;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.report.ResultSchema;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The repository's own CI, as the App shows it. */
class CiTest extends AppScenario {
  private static final String RED = Fixtures.text("junit.xml");
  private static final String GREEN =
      "<testsuite><testcase classname='shop.PriceTest' name='isRounded()'/></testsuite>";
  private static final String COVERAGE = "SF:/build/shop/total.py\nDA:1,1\nDA:2,0\nend_of_record\n";

  @Test
  void laterCiUpdatesTheRunOnceAndWithNoModel() {
    passesOnBase();
    var pull = change().open();
    var tests = repository.ci().start(pull.head(), "test");
    review(pull);
    assertThat(onlyRun(pull).title()).isEqualTo("No findings in 1 file · CI pending");
    var calls = model.calls().size();
    var writes = gitHub.writes().size();

    tests
        .upload("reports", Map.of("TEST-a.xml", RED, "../../lcov.info", COVERAGE))
        .complete("failure");
    pass(Duration.ofSeconds(29));
    repository.ci().status(pull.head(), "deploy", "error");
    settle();
    assertThat(gitHub.writes()).hasSize(writes);
    assertThat(sql("select count(*) from requests where cause is not null")).isOne();
    pass(Duration.ofSeconds(1));

    var run = onlyRun(pull);
    assertThat(run.title())
        .startsWith("Changes requested: 1 blocker")
        .contains("isRounded()")
        .doesNotContain("pending");
    assertThat(run.summary()).contains("Observed in CI", "(observed)");
    assertThat(saved(pull).findings())
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.severity()).isEqualTo(Severity.P1);
          assertThat(finding.body()).contains("expected: <5> but was: <4>");
        });
    assertThat(checks(pull))
        .contains(
            "test: fail",
            "deploy: fail",
            "tests in reports: fail 1 passed, 2 failed, 1 skipped",
            "tests with no result on the merge base: fail breaks() in shop.PriceTest",
            "patch coverage: fail Tests ran 1 of 2 executable added lines. Not run:"
                + " shop/total.py:2.");
    assertThat(model.calls()).hasSize(calls);
    assertThat(gitHub.writes()).hasSize(writes + 1);

    repository.ci().status(pull.head(), "deploy", "error");
    gathered();
    assertThat(gitHub.writes()).hasSize(writes + 1);
  }

  @Test
  void laterCiReachesTheAuditToo() {
    start();
    var pull = settled(change());
    pull.comment(WRITER, "/gauntlet audit");
    settle();

    repository
        .ci()
        .start(pull.head(), "test")
        .upload("coverage", Map.of("lcov.info", COVERAGE))
        .complete("failure");
    gathered();

    assertThat(pull.checkRuns().getFirst().summary())
        .contains("Tests ran 1 of 2")
        .doesNotContain("No test runs");
    assertThat(pull.checkRuns().getLast().summary())
        .contains("No test runs 1 added line", "Tests or lint fail");
    var writes = gitHub.writes().size();
    repository.ci().start(pull.head(), "test", "pull_request").complete("failure");
    gathered();
    assertThat(gitHub.writes()).hasSize(writes);
  }

  @Test
  void redThatIsNoRegressionLeavesTheVerdictAlone() {
    var base = repository.commit("main", Map.of("a.txt", "A\n"));
    repository.ci().start(base, "test").upload("reports", Map.of("a.xml", RED)).complete("failure");
    repository
        .ci()
        .start(base, "comment", "issue_comment")
        .upload("reports", Map.of("a.xml", GREEN))
        .complete("success");
    var pull = change().open();
    repository
        .ci()
        .start(pull.head(), "test")
        .upload("reports", Map.of("a.xml", RED))
        .complete("failure");
    repository.ci().start(pull.head(), "slow").complete("timed_out");
    repository.ci().start(pull.head(), "docs").complete("cancelled");
    review(pull);

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(checks(pull))
        .contains(
            "slow: timeout",
            "docs: skipped It ended as cancelled.",
            "tests that fail on the merge base too: fail breaks() in shop.PriceTest, isRounded() in"
                + " shop.PriceTest");
    ResultSchema.assertValid(result(pull).body());
  }

  @Test
  void greenHeadNeedsNoLookAtTheBase() {
    passesOnBase();
    var pull = change().open();
    repository
        .ci()
        .start(pull.head(), "test")
        .upload("junit.xml", GREEN.getBytes(UTF_8), 80)
        .upload(
            "lint",
            Map.of(
                "eslint.sarif",
                Fixtures.text("eslint.sarif")
                    .replace("web/src/price.js", FILE)
                    .replace("\"startLine\": 6", "\"startLine\": 2")))
        .upload("binaries", new byte[0], 5_000_000)
        .complete("success");
    review(pull);

    assertThat(checks(pull))
        .containsExactly(
            "test: pass",
            "tests in junit.xml: pass 1 passed",
            "ESLint (SARIF): fail 1 result on added lines (shop/total.py:2 no-ternary); 0"
                + " elsewhere.");
    assertThat(gitHub.requests())
        .filteredOn(request -> request.path().startsWith("/artifact-storage/"))
        .extracting(FakeGitHub.Request::status)
        .containsExactly(200, 200);
  }

  @Test
  void changeThatEditsAWorkflowIsNotBelieved() {
    passesOnBase();
    var pull = change().file(".github/workflows/test.yml", "on: push\n").open();
    fails(pull);
    review(pull);

    assertThat(saved(pull).findings()).isEmpty();
    assertThat(checks(pull)).hasSize(2).contains("test: fail Not trusted: the change edits CI.");
    assertThat(gitHub.requests()).noneMatch(request -> request.path().contains("artifacts"));
  }

  @Test
  void failureKeepsItsIdAndItsDeclineOverPushes() {
    passesOnBase();
    var pull = change().open();
    fails(pull);
    review(pull);
    var first = saved(pull).findings().getFirst();
    assertThat(first.state()).isEqualTo(Finding.State.NEW);

    pushAndFail(pull, "# Two.\n");
    assertThat(saved(pull).findings())
        .extracting(Finding::findingId, Finding::state)
        .containsExactly(tuple(first.findingId(), Finding.State.OPEN));

    pull.comment(WRITER, "/gauntlet decline " + first.findingId() + " It is meant");
    settle();
    pushAndFail(pull, "# Three.\n");
    assertThat(saved(pull).findings())
        .extracting(Finding::state)
        .containsExactly(Finding.State.DECLINED);
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void installationWithoutTheNewPermissionsStillGetsItsReview() {
    gitHub.withhold("actions", "statuses");
    var pull = change().open();
    fails(pull);
    review(pull);

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(String.join("\n", checks(pull)))
        .contains("\"actions: read\"", "\"statuses: read\"", "test: fail");
    assertThat(sql("select count(*) from requests where cause is not null")).isZero();
  }

  @Test
  void outageOfCiIsDisclosedAndTakesNoBlockerAway() {
    passesOnBase();
    var pull = change().open();
    fails(pull);
    gitHub.fail("GET", ".*/actions/runs", 502, 1);
    review(pull);
    assertThat(checks(pull))
        .contains("reading CI: skipped Could not read the workflow runs: GitHub answered 502.");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);

    pass(Duration.ofMinutes(1));
    settle();
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);

    gitHub.fail("GET", "/artifact-storage/.*", 503, 1);
    repository.ci().status(pull.head(), "deploy", "success");
    gathered();
    assertThat(checks(pull))
        .contains(
            "reading CI: skipped Could not read the artifact reports: its storage answered 503.");
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
  }

  @Test
  void aRateLimitThatShowsOnlyInTheBodyIsWaitedOut() {
    passesOnBase();
    var pull = change().open();
    fails(pull);
    gitHub.limit("GET", ".*/actions/runs", 403, Map.of());
    review(pull);
    assertThat(checks(pull)).anyMatch(check -> check.contains("rate limit"));

    pass(Duration.ofMinutes(1));

    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
  }

  @Test
  void ownRunsAndOtherCommitsSetNothingOff() {
    start();
    var pull = settled(change());
    var own = pull.rerun("stranger", onlyRun(pull));
    var suite = pull.rerunAll("stranger");
    settle();
    var requests = gitHub.requests().size();

    for (var delivery : List.of(own, suite)) {
      assertThat(
              gitHub
                  .deliver(
                      delivery.event(),
                      new String(delivery.body(), UTF_8).replace("rerequested", "completed"))
                  .status())
          .isEqualTo(200);
    }
    assertThat(
            repository
                .ci()
                .start(repository.commit("main", Map.of("a.txt", "A\n")), "test")
                .complete("failure"))
        .extracting(Delivery::status)
        .containsOnly(200);
    gathered();

    assertThat(gitHub.requests()).hasSize(requests);
  }

  @Test
  void artifactsThatCannotBeUsedAreDisclosed() {
    var pull = change().open();
    repository
        .ci()
        .start(pull.head(), "test")
        .upload("coverage", Map.of("lcov.info", COVERAGE.replace("shop/total", "other/thing")))
        .upload("test-bomb", Map.of("big.xml", " ".repeat(50_000_001)))
        .upload("test-cut", "PK\u0003\u0004".getBytes(UTF_8), 4)
        .upload("test-huge", new byte[0], 900_000_000)
        .upload("test-liar", new byte[50_000_001], 10)
        .complete("success");
    review(pull);

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(String.join("\n", checks(pull)))
        .contains(
            "coverage/lcov.info matches no source file",
            "test-bomb/big.xml is over 50 MB",
            "test-cut is no sound zip file",
            "Not read: test-huge",
            "the artifact test-liar: it is over 50 MB")
        .doesNotContain("patch coverage");
  }

  @Test
  void coverageOfTheMergeIsNotHeldAgainstAFileThatTheBaseMoved() {
    repository.commit("main", Map.of(FILE, "import os\n"));
    var pull = change().open();
    repository.commit("main", Map.of(FILE, "import os\nimport sys\n"));
    repository
        .ci()
        .start(pull.head(), "test", "pull_request")
        .upload("coverage", Map.of("lcov.info", COVERAGE))
        .complete("success");
    review(pull);

    assertThat(checks(pull))
        .contains(
            "patch coverage: skipped Not judged: shop/total.py (CI measured it merged with a newer"
                + " base).");
  }

  /** The App starts only now, so that the review finds CI as the test left it. */
  private void review(FakePullRequest pull) {
    start();
    pull.lastDelivery().resend();
    settle();
  }

  private void passesOnBase() {
    repository
        .ci()
        .start(repository.commit("main", Map.of("a.txt", "A\n")), "test")
        .upload("reports", Map.of("a.xml", GREEN))
        .complete("success");
  }

  private void fails(FakePullRequest pull) {
    repository
        .ci()
        .start(pull.head(), "test")
        .upload("reports", Map.of("a.xml", RED))
        .complete("failure");
  }

  private void pushAndFail(FakePullRequest pull, String more) {
    pull.push(Map.of(FILE, CODE + more));
    settle();
    fails(pull);
    gathered();
  }

  private List<String> checks(FakePullRequest pull) {
    return saved(pull).checks().stream().map(CiTest::line).toList();
  }

  private static String line(Check check) {
    return check.command()
        + ": "
        + check.result().word()
        + (check.note() == null ? "" : " " + check.note());
  }
}
