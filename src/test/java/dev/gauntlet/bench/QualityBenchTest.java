package dev.gauntlet.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QualityBenchTest {
  @TempDir Path folder;
  @AutoClose final FakeModel reviewer = new FakeModel();
  @AutoClose final FakeModel judge = new FakeModel();

  @BeforeEach
  void createCases() {
    ScratchRepository.in(folder.resolve("clones/shop"))
        .write("a.py", "x = 1\n")
        .branch()
        .write("a.py", "x = 1 / 0\ny = None\n")
        .commit("A later fix would give it away");
    new ScratchRepository(folder)
        .write(
            "cases.json",
            """
            [{"id": "one", "source": "own", "repo": "acme/shop", "base": "main", "head": "change", "title": "Tidy", "defects": [
              {"path": "a.py", "line": 1, "text": "Known: division by zero"}, {"path": "a.py", "line": 2, "text": "Known: other"}]}]\
            """);
    reviewer.answer(
        Answers.raising(
            Answers.finding("P1", "Divides by zero", "a.py", "x = 1 / 0"),
            Answers.finding("P3", "Unused", "a.py", "y = None")));
  }

  private static Reply judgement(Call call) {
    return Reply.text(
        call.schemaName().equals("matches")
            ? "{\"matches\": [{\"label\": 0, \"finding\": 0}]}"
            : "{\"wrong\": [{\"finding\": 1}]}");
  }

  private Invocation bench() {
    var variables = new HashMap<>(reviewer.settings());
    judge
        .settings()
        .forEach(
            (name, value) -> variables.put(name.replace("GAUNTLET_", "GAUNTLET_JUDGE_"), value));
    return Invocation.of(
        folder,
        variables,
        shell -> Bench.run(shell, "quality", "cases.json", "clones", "--records", "records"));
  }

  @Test
  void scoresUnfoldedAndAllFindingsAndKeepsTheLabelsFromTheReviewer() {
    judge.answer(QualityBenchTest::judgement);

    assertThat(bench().out())
        .contains(
            "| own | unfolded | 1/2 (50%) | 1/1 (100%) | 67 | 0/1 (0%) |",
            "| own | all | 1/2 (50%) | 1/2 (50%) | 50 | 1/2 (50%) |")
        .endsWith(" | 2 |\n");
    assertThat(reviewer.calls())
        .isNotEmpty()
        .allSatisfy(call -> assertThat(call.text()).doesNotContain("Known", "later fix"));
  }

  @Test
  void resumesAfterTheLastFinishedStep() {
    judge.answer(_ -> Reply.refusal());
    var stopped = bench();
    var paid = reviewer.calls().size();
    judge.answer(QualityBenchTest::judgement);

    assertThat(stopped.status()).isEqualTo(3);
    assertThat(stopped.err()).contains("one is not scored: the judge failed");
    assertThat(bench().status()).isZero();
    assertThat(reviewer.calls()).hasSize(paid);
  }
}
