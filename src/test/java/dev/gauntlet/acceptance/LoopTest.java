package dev.gauntlet.acceptance;

import static dev.gauntlet.result.Acceptance.Status.BLOCKED;
import static dev.gauntlet.result.Acceptance.Status.EXHAUSTED;
import static dev.gauntlet.result.Acceptance.Status.VERIFIED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Acceptance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripted producers. */
class LoopTest extends UnderContract {
  private static final String TWO_FILES =
      """
      criteria:
        - {id: R1, outcome: A, run: test -f a/done}
        - {id: R2, outcome: B, run: test -f b/done}
      work:
        - {id: W1, outcome: Make a, criteria: [R1], writes: ["a/**"]}
        - {id: W2, outcome: Make b, criteria: [R2], writes: ["b/**"]}
      """;

  /** The script finds the number of its call in $n, and its brief in $brief. */
  private Acceptance loop(String script, String... options) {
    variables.put("NOTES", scratch.toString());
    var producer = "brief=$(cat); echo >> $NOTES/calls; n=$(wc -l < $NOTES/calls); " + script;
    return judged(
        "loop",
        Stream.concat(Stream.of("--out=../out", "--producer", producer), Stream.of(options))
            .toArray(String[]::new));
  }

  private List<Path> patches() throws IOException {
    if (!Files.exists(scratch.resolve("out/patches"))) {
      return List.of();
    }
    try (var files = Files.list(scratch.resolve("out/patches"))) {
      return files.sorted().toList();
    }
  }

  @Test
  void evidenceGoesBackUntilItPassesAndThePatchApplies() throws IOException {
    repository.write("draft.txt", "uncommitted\n");

    var result =
        loop(
            "test -f draft.txt && case $brief in *'R1:'*'| got 7'*) echo 42;; *) echo 7;; esac >"
                + " answer");

    assertThat(result.status()).isEqualTo(VERIFIED);
    assertThat(result.iterations())
        .extracting(Acceptance.Attempt::failed)
        .containsExactly(List.of("R1"), List.of());
    assertThat(repository.git("status", "--porcelain")).isEqualTo("?? draft.txt");
    repository.git("am", patches().getFirst().toString());
    assertThat(repository.folder().resolve("answer")).hasContent("42");
  }

  @Test
  void whatPassesAlreadyNeedsNoProducer() {
    repository.write("answer", "42\n");

    assertThat(loop("exit 1").status()).isEqualTo(VERIFIED);
    assertThat(scratch.resolve("calls")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      commentCharacter = '~',
      textBlock =
          """
          echo All done # 2 # the same failure of R1
          exit 9 # 2 # the same failure of R1
          echo $((n % 2 + 1)) > answer # 3 # oscillate
          echo $n > answer # 5 # after 5 attempts
          echo true > test.sh # 2 # protected-paths
          echo true > test.sh; git update-index --assume-unchanged test.sh; echo test.sh > .gitignore # 2 # protected-paths
          """)
  void aStopRuleEndsIt(String script, int attempts, String cause) {
    var result = loop(script, "--attempts=5");

    assertThat(result.status()).isEqualTo(EXHAUSTED);
    assertThat(result.iterations()).hasSize(attempts);
    assertThat(result.nextAction()).contains(cause);
    assertThat(results(result)).containsExactly("R1 fail");
  }

  @Test
  void criteriaThatExcludeEachOtherAreNamed() {
    contract(
        "criteria: [{id: R1, outcome: One, run: grep -q 1 answer}, {id: R2, outcome: Two, run: grep"
            + " -q 2 answer}]");

    assertThat(loop("echo $((n % 2 + 1)) > answer", "--attempts=9").nextAction())
        .contains("R1", "R2", "may conflict");
  }

  @Test
  void aProducerThatHangsIsStoppedWithItsChildrenAndStillJudged() throws IOException {
    var result =
        loop("echo 42 > answer; sleep 100 & echo $! > $NOTES/pid; wait", "--producer-seconds=1");

    assertThat(result.status()).isEqualTo(VERIFIED);
    assertThat(result.iterations().getFirst().note()).contains("stopped after 1 second");
    var child = Path.of("/proc", Files.readString(scratch.resolve("pid")).strip(), "cmdline");
    assertThat(Files.exists(child) ? Files.readString(child) : "").isEmpty();
  }

  @Test
  void aProducerLeavesNoProcessAndNoSecretBehind() throws IOException {
    var token = "ghp_" + "6fqd4Jna6MBVHD2PGAQ6ChF972zt7ffnRHAa";

    loop("echo 42 > answer; echo " + token + "; sleep 100 & echo $! > $NOTES/pid");

    var child = Path.of("/proc", Files.readString(scratch.resolve("pid")).strip(), "cmdline");
    assertThat(Files.exists(child) ? Files.readString(child) : "").isEmpty();
    try (var files = Files.list(scratch.resolve("out/attempts"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".log")))
          .singleElement()
          .satisfies(log -> assertThat(log).hasContent("[masked GitHub token]"));
    }
  }

  @Test
  void whatGitCannotCommitFailsTheAttemptAndAMendedProducerGetsWhatIsLeftOfTheBudget() {
    var stalled = loop("echo 42 > answer; git init -q inner");

    assertThat(stalled.nextAction()).contains("twice in a row");
    assertThat(stalled.iterations().getFirst().note()).contains("cannot be committed", "inner");
    assertThat(loop("echo 42 > answer").status()).isEqualTo(VERIFIED);
  }

  @Test
  void editingTheContractMovesNoBar() {
    assertThat(
            loop("echo 'criteria: [{id: R1, outcome: a, run: exit 0}]' > $NOTES/contract.yml")
                .status())
        .isEqualTo(EXHAUSTED);
    assertThat(run("loop", "--no-sandbox", "--out=../out", "--producer=true").err())
        .contains("another contract");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-such-agent", "echo 'BLOCKED: no-such-agent knows the answer'"})
  void aMissingCapabilityOrDecisionBlocks(String script) {
    var result = loop(script);

    assertThat(result.status()).isEqualTo(BLOCKED);
    assertThat(result.nextAction()).contains("no-such-agent");
  }

  @Test
  void itGoesOnWhereItStoppedAndKeepsTheBestCandidate() throws IOException {
    contract(
        CONTRACT.replace(
            "protected:", "  - {id: R2, outcome: A note, run: test -f note}\nprotected:"));
    assertThat(
            results(
                loop(
                    "case $n in 1) touch note;; 2) rm note; echo 1 > answer;; esac",
                    "--attempts=2")))
        .containsExactly("R1 fail", "R2 pass");
    assertThat(patches())
        .singleElement()
        .satisfies(patch -> assertThat(patch).content().contains("b/note"));

    var resumed = loop("touch note; echo 42 > answer");

    assertThat(resumed.status()).isEqualTo(VERIFIED);
    assertThat(resumed.iterations()).hasSize(3);
  }

  @Test
  void disjointWorkRunsSideBySideAndIsIntegrated() throws IOException {
    contract(TWO_FILES);

    var result =
        loop(
            "case $brief in '# W1'*) d=a;; *) d=b;; esac; touch $NOTES/$d; until [ -f $NOTES/a -a"
                + " -f $NOTES/b ]; do sleep 0.05; done; mkdir $d; touch $d/done");

    assertThat(result.status()).isEqualTo(VERIFIED);
    assertThat(result.workGraph().getFirst().beside()).containsExactly("W2");
    assertThat(patches()).hasSize(2);
  }

  @Test
  void overlappingWorkTakesTurnsAndMustNotBreakWhatIsDone() {
    contract(TWO_FILES.replace("[\"b/**\"]", "[a/done, b/]"));

    var result =
        loop(
            "case $n in 1) mkdir a; touch a/done;; 2) mkdir b; mv a/done b;; 3) mkdir -p a; touch"
                + " a/done;; esac");

    assertThat(result.status()).isEqualTo(VERIFIED);
    assertThat(result.iterations())
        .extracting(attempt -> attempt.work() + attempt.failed())
        .containsExactly("W1[]", "W2[R1]", "W2[]");
  }

  @Test
  void aWriteOutsideTheSetFailsTheAttemptAndWhatFollowsIsNotBegun() throws IOException {
    contract(TWO_FILES.replace("[\"b/**\"]", "[\"b/**\"], after: [W1]"));

    var result = loop("mkdir a b; touch a/done b/done");

    assertThat(result.workGraph())
        .extracting(Acceptance.Work::state)
        .containsExactly("exhausted", "not-begun");
    assertThat(result.iterations().getFirst().note()).contains("b/done");
    assertThat(patches()).isEmpty();
  }

  @Test
  void theIntegratedWorkFacesTheWholeContract() {
    contract(
        TWO_FILES.replace(
            "work:",
            "  - {id: R3, outcome: Not both, run: '! test -f a/done -a -f b/done'}\nwork:"));

    var result = loop("case $brief in '# W1'*) d=a;; *) d=b;; esac; mkdir $d; touch $d/done");

    assertThat(result.status()).isEqualTo(EXHAUSTED);
    assertThat(results(result)).containsExactly("R1 pass", "R2 pass", "R3 fail");
  }

  @Test
  void theClonesOwnHistoryLeadsNowhere() {
    var before = repository.git("for-each-ref");

    var result =
        loop(
            "test -z \"$(git remote)\" && git log -1 && echo 42 > answer && git -c user.name=a -c"
                + " user.email=a@b commit -qam x && rm -rf .git");

    assertThat(result.status()).isEqualTo(VERIFIED);
    assertThat(repository.git("for-each-ref")).isEqualTo(before);
  }
}
