package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Reproduction;
import dev.gauntlet.result.Verdict;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReproductionTest extends Scenario {
  private static final String GOOD =
      ". ./sum.sh; [ $(sum 1 2) = 3 ] || { echo $FAULT_MARK got $(sum 1 2); exit 1; }";
  private static final String QUOTE = "echo $(($1 - $2))";

  @BeforeEach
  void breakTheSum() {
    Sandboxes.real();
    variables.put("PATH", System.getenv("PATH"));
    repository
        .write(".github/gauntlet.yml", "ignore: private.txt")
        .write("private.txt", "CUSTOMERS\n");
    repository.write("tests/sum_test.sh", "true\n");
    repository.write("sum.sh", "sum() {\n  echo $(($1 + $2))\n}\n").branch();
    repository.write("sum.sh", "sum() {\n  " + QUOTE + "\n}\n");
  }

  @Test
  void aTestThatSeesTheFaultOnTheHeadAloneReproducesItAndIsRemembered() {
    writes(_ -> script(GOOD));

    var result = review("--verify");

    assertThat(result.findings().getFirst().trigger()).isEqualTo(Finding.Trigger.REPRODUCED);
    assertThat(result.usage().calls()).isEqualTo(3).isEqualTo(model.calls().size());
    assertThat(run("--verify").out())
        .contains("**Reproduced.**", "passes on the base", GOOD, "sh check.sh", "got -1");
    assertThat(model.calls()).hasSize(3);
    assertThat(review().findings().getFirst().trigger()).isEqualTo(Finding.Trigger.CONSTRUCTED);
  }

  @Test
  void theSecondTrySeesWhatCameOfTheFirstButNoIgnoredFile() {
    writes(call ->
        script(
            call.text().contains("no-such-tool: not found")
                ? GOOD
                : "cat private.txt; no-such-tool # FAULT_MARK"));

    var reproduction = review("--verify").findings().getFirst().reproduction();

    assertThat(reproduction.outcome()).isEqualTo(Reproduction.Outcome.SHOWN);
    assertThat(reproduction.tries()).hasSize(2);
    assertThat(prompts()).doesNotContain("CUSTOMERS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "check.sh # : $FAULT_MARK # The test passed",
        "check.sh # cat $0; : $FAULT_MARK; exit 1 # without the mark",
        "check.sh # echo $FAULT_MARK # and yet passed",
        "check.sh # echo $FAULT_MARK; exit 1 # same way on the base",
        "check.sh # grep -q -e - sum.sh && echo $FAULT_MARK && exit 1 # not read or edit its"
            + " source",
        "sum.sh # echo $FAULT_MARK; exit 1 # a new file",
        "../check.sh # echo $FAULT_MARK; exit 1 # a new file"
      })
  void aTryThatShowsNothingIsDisclosedAndRemovesNothing(String path, String test, String note) {
    writes(_ -> Map.of("path", path, "test", test, "command", "sh check.sh"));

    var result = review("--verify");

    var finding = result.findings().getFirst();
    assertThat(finding.trigger()).isEqualTo(Finding.Trigger.CONSTRUCTED);
    assertThat(finding.reproduction().tries())
        .hasSize(2)
        .allMatch(attempt -> attempt.note().contains(note));
    assertThat(result.verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
  }

  @Test
  void theModelSeesHowTheProjectsTestsBegin() {
    repository.write("tests/sum_test.sh", ". ./the-framework\n");
    writes(call -> script(call.text().contains("the-framework") ? GOOD : ": $FAULT_MARK"));

    assertThat(review("--verify").findings().getFirst().trigger())
        .isEqualTo(Finding.Trigger.REPRODUCED);
  }

  @Test
  void aModelThatSeesNoWaySaysWhy() {
    writes(_ -> Map.of("path", "", "test", "", "command", "", "impossible", "It needs a printer"));

    assertThat(run("--verify").out())
        .contains("**Not reproduced,**", "It needs a printer.", "No build or test was run");
  }

  @Test
  void aChallengeTestsADocumentsClaims() {
    repository.write(
        "plan.md", "# Plan\n\nThe helper is one file.\nThe helper adds its arguments.\n");
    model.answer(call -> {
      if (call.text().contains("=== CLAIM\n| It adds")) {
        return Reply.json(
            Map.of(
                "path",
                "check.sh",
                "test",
                GOOD,
                "command",
                "sh check.sh",
                "quote",
                "The helper adds its arguments."));
      } else if (call.text().contains("=== CLAIM")) {
        return Reply.json(script("ls sum* || { echo $FAULT_MARK; exit 1; }"));
      }
      var reading = Answers.reading(Answers.files(call));
      var claims = reading.putArray("observations");
      Stream.of("It is one file", "It adds")
          .forEach(claim -> claims.addObject().put("subject", claim).put("seen", "Unclear"));
      return Reply.json(reading);
    });

    var report =
        Invocation.of(repository.folder(), variables, "challenge", "plan.md", "--verify").out();

    assertThat(report)
        .contains(
            "needs-attention",
            "Confirmed by a run of `sh check.sh`",
            "Contradicted by a run",
            "plan.md:4-4",
            "got -1")
        .doesNotContain("no command was run");
  }

  private void writes(Function<Call, Map<String, String>> script) {
    var reviewer = Answers.raising(Answers.finding("P1", "It subtracts", "sum.sh", QUOTE));
    model.answer(call ->
        call.text().contains("=== FINDING")
            ? Reply.json(script.apply(call))
            : reviewer.apply(call));
  }

  private static Map<String, String> script(String test) {
    return Map.of("path", "check.sh", "test", test, "command", "sh check.sh");
  }
}
