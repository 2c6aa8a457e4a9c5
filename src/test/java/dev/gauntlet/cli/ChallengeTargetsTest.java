package dev.gauntlet.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTargetsTest extends Challenging {

  @BeforeEach
  void work() {
    repository
        .write(PLAN, "# Export\n\n" + PROMISE + "\n")
        .write("src/old.py", "old = 1\n")
        .branch();
    repository
        .write("src/done.py", "done = 1\n")
        .commit("Done")
        .write("src/draft.py", "draft = 1\n");
  }

  @Test
  void eachModeHasItsFiles() {
    assertThat(read()).containsExactly("src/draft.py");
    assertThat(read("--base", "main")).containsExactly("src/done.py");
    assertThat(read("--base=main --working-tree")).containsExactly("src/done.py", "src/draft.py");
    assertThat(read(PLAN, "src/d*.py")).containsExactly(PLAN, "src/done.py", "src/draft.py");
    assertThat(read("**/*.md")).containsExactly(PLAN);
    assertThat(read("docs")).containsExactly(PLAN);
  }

  @Test
  void otherWordsAreTheFocusEvenIfAFolderHasTheirName() {
    assertThat(read("--base main focus on the docs\nand -h")).containsExactly("src/done.py");
    assertThat(lastPrompt()).contains("focus on the docs and -h");
  }

  @Test
  void aNameMayHoldSpaces() {
    repository.write("my plan.md", "Soon.\n");

    assertThat(read("my plan.md")).containsExactly("my plan.md");
    assertThat(read("--json \"my plan.md\" the author's dates")).containsExactly("my plan.md");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CHARTER",
        "  CHARTER (frozen)",
        "CHARTER:",
        "- CHARTER:",
        "**CHARTER:**",
        "+ _CHARTER_"
      })
  void nothingAfterTheLabelIsATargetOrAFlag(String label) {
    var block = label + "\nsurface: src/old.py --json\nfailure model: none";

    assertThat(read("--base main\r\n" + block)).containsExactly("src/done.py");
    assertThat(challenge("--base", "main", block).out()).startsWith("**Verdict:**");
    assertThat(lastPrompt())
        .contains("| surface: src/old.py --json")
        .doesNotContain("FAILURE MODEL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "see CHARTER src/old.py",
        "Charter:\nsrc/old.py",
        "CHARTERS\nsrc/old.py",
        "CHARTER.md\nsrc/old.py"
      })
  void onlyTheWordAtTheStartOfALineIsTheLabel(String text) {
    assertThat(read(text)).containsExactly("src/old.py");
  }

  @Test
  void aLabelWithoutATargetHasTwoDistinctErrors() {
    assertRefused(challenge("CHARTER", PLAN), "a CHARTER label preceded every target token");
    assertRefused(
        challenge("look hard\nCHARTER\n" + PLAN), "a CHARTER label preceded every target token");
    assertRefused(
        challenge("--out o.json --base\nCHARTER main"),
        "a CHARTER label preceded every target token");
    var typo = challenge("--out o.json docs/plna.md lib/*.go\nCHARTER\noutcome: export");
    assertRefused(typo, "docs/plna.md", "lib/*.go");
    assertThat(typo.err()).doesNotContainIgnoringCase("charter");
    assertThat(folder.resolve("o.json")).doesNotExist();
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void withoutALabelAnUnresolvedNameFallsThroughWithAWarning() {
    assertThat(read("nonexistent.md")).containsExactly("src/draft.py");
    assertThat(json("nonexistent.md").path("summary").asText())
        .contains("\"nonexistent.md\" matches no file");
    assertThat(challenge("gone.md", PLAN, "--base", "main").err())
        .contains("gone.md", "--base was ignored");
    assertThat(Answers.files(model.calls().getLast())).containsExactly(PLAN);
  }

  @Test
  void aSlipCostsNoTokens() {
    assertRefused(challenge("--base"), "--base needs a ref");
    assertRefused(challenge("--base", "mian"), "mian");
    assertRefused(challenge("--base", "HEAD"), "nothing to challenge");
    assertRefused(challenge("--out"), "--out needs");
    assertRefused(challenge("--out", "docs"), "not a file that can be written");
    assertRefused(challenge("--out", PLAN + "/o.json"), "not a file that can be written");
    assertRefused(challenge(PLAN, "--out", "./" + PLAN), "also a target");
    ScratchRepository.in(scratch.resolve("other")).write("a.md", "A.\n");
    assertRefused(challenge(PLAN, "../other/a.md"), "several repositories");
    repository.commit("All");
    assertRefused(challenge(), "no uncommitted change");
    assertThat(challenge("--help").out()).contains("--working-tree");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void namedFilesAreLeftOutOnlyWhenIgnoredOrBinary() {
    repository
        .write(".github/gauntlet.yml", "ignore: [private/]")
        .write(".gitignore", "build/\n")
        .write("vendor/lib.js", "let a;\n");
    repository
        .write("private/keys.md", "Hidden.\n")
        .write("yarn.lock", "a: 1\n")
        .write("logo.png", new byte[] {0, 1})
        .commit("More");
    repository.write("build/out.js", "let b;\n");

    assertThat(read("vendor/lib.js yarn.lock build/*.js private/keys.md logo.png"))
        .containsExactly("build/out.js", "vendor/lib.js", "yarn.lock");
    assertThat(read("**/*.js")).containsExactly("vendor/lib.js");
    assertRefused(challenge("private/keys.md"), "private/keys.md (ignored by the settings)");
  }

  @Test
  void filesKeepTheNamesThatTheUserGaveInARepositoryOrNot() {
    var loose =
        new ScratchRepository(scratch.resolve("loose"))
            .write("idea.md", "# Idea\n" + PROMISE + "\n")
            .folder();
    model.answer(call ->
        Answers.raising(
                Answers.files(call).stream()
                    .map(path -> Answers.finding("P2", "Late", path, PROMISE))
                    .toArray(ObjectNode[]::new))
            .apply(call));

    folder = folder.resolve("docs");
    assertThat(each(json("plan.md", "../../loose/idea.md"), "file"))
        .containsExactlyInAnyOrder("plan.md", "../../loose/idea.md");
    folder = loose;
    assertThat(each(json("idea.md"), "line_start")).containsExactly("2");
    assertThat(each(json(loose + "/*.md"), "file")).containsExactly(loose + "/idea.md");
    assertRefused(challenge(), "not in a git repository");
    assertThat(loose.toFile().list()).containsExactly("idea.md");
  }

  @Test
  void aRepositoryNeedsNoCommit() {
    folder = ScratchRepository.in(scratch.resolve("new")).write("a.py", "a = 1\n").folder();

    assertThat(read()).containsExactly("a.py");
  }

  @Test
  void theRestOfTheRepositoryGivesContext() {
    repository
        .write("src/tax.py", "def tax_rate():\n    return 0.19\n")
        .write("src/price.py", "from tax import tax_rate\ngross = tax_rate()\n");

    assertThat(read("src/price.py")).containsExactly("src/price.py");
    assertThat(lastPrompt()).contains("return 0.19");
  }

  @Test
  void theArtifactIsAllThatIsWrittenAndIsNotReviewed() throws IOException {
    var before = files();

    read("--out", "out/last.json", PLAN);

    assertThat(read("--out", "out/last.json")).containsExactly("src/draft.py");
    Files.delete(folder.resolve("out/last.json"));
    assertThat(files()).isEqualTo(before);
  }

  private Map<Path, Long> files() throws IOException {
    try (var all = Files.walk(scratch)) {
      return all.filter(Files::isRegularFile)
          .collect(toMap(path -> path, path -> path.toFile().length()));
    }
  }

  @Test
  void theLensFollowsTheTargets() {
    var code = "In code, go first";
    var document = "In a document, go first";
    repository
        .write("NOTES", "We move the orders over in spring.\n")
        .write("how.md", "Run:\n```sh\nrm -r x\n```\n")
        .write("run", "x=1\n");

    for (var target :
        Map.of(
                "src/old.py",
                List.of(code),
                "run",
                List.of(code),
                PLAN,
                List.of(document),
                "NOTES",
                List.of(document),
                "how.md",
                List.of(code, document),
                PLAN + " src/old.py",
                List.of(code, document))
            .entrySet()) {
      read(target.getKey());
      assertThat(Stream.of(code, document).filter(lastPrompt()::contains))
          .as(target.getKey())
          .isEqualTo(target.getValue());
    }
  }
}
