package dev.gauntlet.acceptance;

import static dev.gauntlet.result.Acceptance.Status.BLOCKED;
import static dev.gauntlet.result.Acceptance.Status.EXHAUSTED;
import static dev.gauntlet.result.Acceptance.Status.PARTIAL;
import static dev.gauntlet.result.Acceptance.Status.VERIFIED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.model.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptTest extends UnderContract {
  private static final String WITH_CRITIC =
      CONTRACT.replace(
          "protected:", "  - {id: R2, outcome: It is explained, judge: critic}\nprotected:");

  private void solve() {
    repository.write("answer", "42\n").commit("The secret reason");
  }

  @Test
  void anExitStatusSettlesACriterionForOneCommitAndNeedsNoModel() {
    var failed = judged("accept");
    assertThat(failed.status()).isEqualTo(EXHAUSTED);
    assertThat(failed.criteria().getFirst().evidence()).contains("got 0");

    solve();
    var passed = judged("accept");
    assertThat(passed.status()).isEqualTo(VERIFIED);
    assertThat(passed.candidate()).isEqualTo(repository.git("rev-parse", "HEAD"));
    assertThat(passed.criteria().getFirst().evidence().getFirst()).contains(passed.candidate());
    assertThat(passed.nextAction()).isNull();
    assertThat(judged("accept", "main..main").status()).isEqualTo(EXHAUSTED);
  }

  @Test
  void inTheSandboxACommandSeesNoSecretAndLeavesNothingForTheNext() {
    Sandboxes.real();
    variables.put("MY_TOKEN", "x");
    contract(
        """
        criteria:
          - {id: R1, outcome: No secret, run: 'test -z "$MY_TOKEN" && echo 42 > answer'}
          - {id: R2, outcome: The answer is 42, run: sh test.sh}
        """);

    assertThat(results(parse(run("accept", "--format=json"))))
        .containsExactly("R1 pass", "R2 fail");
    assertThat(repository.git("status", "--porcelain")).isEmpty();
  }

  @Test
  void anAdvisoryFailureIsShownAndDecidesNothing() {
    solve();
    contract(
        CONTRACT.replace(
            "protected:",
            "  - {id: R2, outcome: Tidy, run: exit 1, mandatory: false}\nprotected:"));

    assertThat(judged("accept").status()).isEqualTo(VERIFIED);
    assertThat(run("accept", "--no-sandbox").out())
        .contains("# Verified: 1 of 1", "### fail (advisory) · R2");
  }

  @Test
  void aCandidateThatEditsItsTestOrItsContractProvesNothing() {
    repository.git("mv", "test.sh", "other.sh");
    assertThat(results(judged("accept"))).containsExactly("protected-paths fail", "R1 unverified");

    repository.git("reset", "-q", "--hard");
    repository.write("bar.yml", CONTRACT).commit("Bar").git("branch", "-f", "main");
    repository.write("bar.yml", CONTRACT.replace("sh test.sh", "'true'"));
    assertThat(
            parse(
                    Invocation.of(
                        repository.folder(),
                        variables,
                        "accept",
                        "bar.yml",
                        "--no-sandbox",
                        "--format=json"))
                .status())
        .isEqualTo(EXHAUSTED);
  }

  @Test
  void aHumansCriterionPassesOnlyByAttest() {
    solve();
    contract(WITH_CRITIC.replace("critic", "human"));

    assertThat(judged("accept").status()).isEqualTo(PARTIAL);
    assertThat(judged("accept", "--attest", "R2").status()).isEqualTo(VERIFIED);
    assertThat(run("accept", "--attest", "R1").err()).contains("This contract has R2");
  }

  @ParameterizedTest
  @ValueSource(strings = {", judge: critic", ""})
  void whatCannotBeDecidedBlocksBeforeAnyWork(String way) {
    contract(WITH_CRITIC.replace(", judge: critic", way));

    var blocked = judged("accept");

    assertThat(blocked.status()).isEqualTo(BLOCKED);
    assertThat(blocked.verification()).isEmpty();
    assertThat(blocked.nextAction()).startsWith("R2: ");
  }

  @Test
  void theCriticWaitsForTheExactGatesAndHearsNothingOfTheAuthor() {
    contract(WITH_CRITIC);
    criticSays("R2", "pass", "answer:1 holds 42");
    assertThat(results(judged("accept"))).containsExactly("R1 fail", "R2 unverified");
    assertThat(model.calls()).isEmpty();

    solve();
    assertThat(judged("accept").status()).isEqualTo(VERIFIED);
    assertThat(model.calls().getFirst().text())
        .contains("+42", "R2: It is explained")
        .doesNotContain("secret reason");
  }

  @Test
  void aPassWithoutEvidenceOrAFailedCriticIsUnverified() {
    solve();
    contract(WITH_CRITIC);
    criticSays("R2", "pass", " ");
    assertThat(judged("accept").status()).isEqualTo(PARTIAL);

    model.answer(_ -> Reply.refusal());
    assertThat(results(judged("accept"))).containsExactly("R1 pass", "R2 unverified");
  }

  @Test
  void theCriticCanLookUpWhatDidNotChange() {
    contract("criteria: [{id: R1, outcome: There is a test, judge: critic}]");
    variables.putAll(model.settings());
    model.answer(call ->
        Reply.text(
            call.text().contains("grep -qx 42")
                ? "{\"criteria\": [{\"id\": \"R1\", \"status\": \"pass\", \"evidence\":"
                    + " [\"test.sh:1\"]}]}"
                : "{\"criteria\": [], \"lookups\": [{\"kind\": \"read\", \"path\":"
                    + " \"test.sh\"}]}"));

    assertThat(judged("accept").status()).isEqualTo(VERIFIED);
  }

  @Test
  void sarifNamesWhatFailed() {
    assertThat(run("accept", "--no-sandbox", "--format=sarif").out())
        .contains("\"ruleId\": \"R1\"", "got 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | needs "criteria"
          criteria: [{id: A, outcome: a, run: x, mandatory: no}] | no criterion is mandatory
          criteria: [{id: A, outcome: a, run: x}, {id: a, outcome: a, run: x}] | used twice
          criteria: [{id: A, outcome: a, run: x, judge: human}] | not both
          criteria: [{id: A, outcome: a, rnu: x}] | Did you mean "run"
          {criteria: [{id: A, outcome: a, run: x}], work: [{id: W, outcome: w, criteria: [B]}]} | cannot be "B"
          {criteria: [{id: A, outcome: a, run: x}], work: [{id: W, outcome: w, criteria: [A], after: [W]}]} | in a cycle
          {criteria: [{id: A, outcome: a, run: x}], work: [{id: W, outcome: w, criteria: [A], after: [V]}]} | no item of work
          """)
  void aBadContractIsRefusedWithItsLine(String yaml, String cause) {
    contract(yaml);

    var run = run("accept");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("contract.yml:1", cause);
  }
}
