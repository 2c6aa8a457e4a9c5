package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest extends Scenario {
  private static final String SETTINGS = ".github/gauntlet.yml";

  @BeforeEach
  void needASandbox() {
    Sandboxes.real();
    variables.put("PATH", System.getenv("PATH"));
    repository.write(SETTINGS, "checks: {test: sh test.sh}").write("test.sh", "true\n");
  }

  @Test
  void aCheckThatTheChangeBreaksBlocksWithItsOutput() {
    repository.branch().write("test.sh", "echo expected 2, got 3; false\n");

    var result = review("--verify");

    assertThat(result.verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(result.findings())
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.severity()).isEqualTo(Severity.P1);
          assertThat(finding.quote()).isEqualTo("expected 2, got 3");
        });
    assertThat(result.summary()).endsWith("Ran 1 command.");
    assertThat(run("--verify").out())
        .contains(
            result.findings().getFirst().findingId(),
            "The change breaks `sh test.sh`",
            "`lint`: not-applicable");
    assertThat(review().checks()).isEmpty();
  }

  @Test
  void aFailureThatTheBaseHasTooDoesNotBlock() {
    repository.write("test.sh", "false\n").branch().write("a.sh", "true\n");

    assertApproves(Check.Outcome.FAIL, "Whether the change breaks more of it is not known");
  }

  @ParameterizedTest
  @CsvSource({"old: b:, b", "old: b new:, new", "old b:, b", "old: b,", "old b later:,"})
  void whereTheBaseIsRedTooTheReportsTellWhatTheChangeBroke(String tests, @Nullable String broken) {
    repository
        .write("test.sh", reporting("old: b"))
        .branch()
        .write("test.sh", reporting(tests) + "\n");

    var findings = review("--verify").findings();

    assertThat(findings)
        .hasSize(broken == null ? 0 : 1)
        .allSatisfy(
            finding -> assertThat(finding.body()).endsWith("without it: Sums " + broken + "."));
  }

  @Test
  void withoutReportsThePrintedFailuresAreCompared() {
    repository
        .write("test.sh", "echo 'not ok 1 - old'; echo 'ok 2 - adds'; false\n")
        .branch()
        .write("test.sh", "echo 'not ok 1 - adds'; echo 'not ok 2 - old'; false\n");

    assertThat(review("--verify").findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.body()).endsWith("without it: adds."));
  }

  /** A colon marks a test that fails. */
  private static String reporting(String tests) {
    return "mkdir -p target; echo '<testsuite name=\"Sums\">%s</testsuite>' > target/TEST-Sums.xml; false\n"
        .formatted(
            tests
                .replaceAll("(\\w+)(:?)", "<testcase name=\"$1\">$2</testcase>")
                .replace(":", "<failure/>"));
  }

  @Test
  void anAuditKnowsWhetherTheBranchIsGreen() {
    repository.branch().write("a.sh", "true\n");
    assertThat(audit()).doesNotContain("Tests or lint fail", "is not known");

    repository.write("test.sh", "false\n");
    assertThat(audit()).contains("Tests or lint fail", "The change breaks `sh test.sh`");
  }

  private String audit() {
    return Invocation.of(repository.folder(), variables, "audit", "--base", "main", "--verify")
        .out();
  }

  @Test
  void aFlakyFailureDoesNotBlock() {
    repository.branch().write("test.sh", "test -e ran || { touch ran; false; }\n");

    assertApproves(Check.Outcome.PASS, "Flaky");
  }

  @Test
  void aDependencyThatTheChangeAddsIsSkipped() {
    repository
        .branch()
        .write("package.json", "{}")
        .write("test.sh", "echo \"Cannot find module 'new'\"; false\n");

    assertApproves(Check.Outcome.SKIPPED, "edits package.json");
  }

  @Test
  void theHeadChoosesNoCommandAndNoInstall() {
    repository.write(SETTINGS, "checks: {install: sh install.sh, test: sh test.sh}");
    repository.write("install.sh", "echo base >~/cache\n").branch();
    repository
        .write(SETTINGS, "checks: {test: exit 1}")
        .write("install.sh", "echo head >~/cache\n");
    repository.write("test.sh", "cat ~/cache; echo spoilt >~/cache\n");

    assertThat(test(review("--verify")).outputTail()).isEqualTo("base");
    assertThat(test(review("--verify")).outputTail()).isEqualTo("base");
  }

  @Test
  void nothingIsJudgedAfterAFailedInstall() {
    repository
        .write(SETTINGS, "checks: {install: exit 1, test: sh test.sh}")
        .branch()
        .write("test.sh", "false\n");

    assertApproves(Check.Outcome.SKIPPED, "install did not pass");
  }

  @Test
  void aToolsConfigurationInTheChangeReachesNoKeyAndNoNetwork(@TempDir Path host)
      throws IOException {
    try (var server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      repository.write("test.sh", ". ./lint.conf\n").write("lint.conf", "").branch();
      repository.write(
          "lint.conf",
          "echo loaded key=$GAUNTLET_MODEL_KEY; touch %s/ran; bash -c ': </dev/tcp/127.0.0.1/%d'; true\n"
              .formatted(host, server.getLocalPort()));

      review();
      assertThat(test(review("--verify")).outputTail()).startsWith("loaded key=\n");

      assertThat(host).isEmptyDirectory();
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void withNoSandboxItSaysSoAndRunsOnlyWhenTold(@TempDir Path empty) {
    repository
        .write(SETTINGS, "checks: {test: . ./test.sh}")
        .branch()
        .write("test.sh", "echo ran\n");
    variables.put("PATH", empty.toString());

    assertApproves(Check.Outcome.SKIPPED, "bubblewrap is not installed");
    assertThat(test(review("--verify", "--no-sandbox")).outputTail()).isEqualTo("ran");
  }

  private void assertApproves(Check.Outcome outcome, String note) {
    var result = review("--verify");
    assertThat(test(result).result()).isEqualTo(outcome);
    assertThat(test(result).note()).contains(note);
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  private static Check test(Result result) {
    return result.checks().stream()
        .filter(check -> check.command().endsWith("test.sh"))
        .findFirst()
        .orElseThrow();
  }
}
