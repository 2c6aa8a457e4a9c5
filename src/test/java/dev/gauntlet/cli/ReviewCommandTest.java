package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.report.Formats;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewCommandTest extends AtTheCommandLine {
  @BeforeEach
  void change() {
    repository.branch().write("a.py", "first = items[0]\n");
  }

  @Test
  void theExitStatusIsTheVerdict() {
    var approved = review();
    assertThat(approved.status()).isZero();
    assertThat(approved.out()).contains("No findings in 1 file").doesNotContain("Reviewing");
    assertThat(approved.err()).contains("Reviewing 1 file");

    model.answer(Answers.raising(Answers.finding("P1", "No items", "a.py", "first = items[0]")));
    assertThat(review("--fresh").status()).isEqualTo(1);

    repository.write("a.py", "first = None\n");
    variables.remove("GAUNTLET_MODEL");
    assertThat(review().status()).as("nobody has seen it fixed").isEqualTo(1);
    repository.git("checkout", "-q", "-b", "other");
    assertThat(review().status()).isEqualTo(3);
  }

  @Test
  void aChangePastALimitIsIncomplete() throws IOException {
    repository.write("b.py", "b = 1\n");
    configure("limits: {files: 1}");

    var run = review("--format", "json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.result().verdictReason()).contains("limits.files");
    assertThat(review("--plan").status()).isEqualTo(3);
  }

  @Test
  void aPlanCallsNoModel() throws IOException {
    var markdown = review("--plan", "--out", "records");
    var json = review("--plan", "--format", "json");

    assertThat(markdown.status()).isZero();
    assertThat(markdown.out()).contains("a.py", "correctness-auditor", "openai:fake");
    var plan = new ObjectMapper().readTree(json.out());
    assertThat(plan.at("/filesIncluded/0/path").asText()).isEqualTo("a.py");
    assertThat(plan.path("inputTokens").asLong()).isPositive();
    assertThat(folder.resolve("records/plan.md")).hasContent(markdown.out());
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void theDepthOptionBeatsTheSettings() {
    repository.git("checkout", "-q", "main");
    repository
        .write(".github/gauntlet.yml", "depth: full")
        .commit("Go deep")
        .write("b.py", "b = 1\n");

    assertThat(result().scope().agents()).hasSizeGreaterThanOrEqualTo(7);
    assertThat(result("--depth", "smallest").scope().agents()).hasSize(1);
  }

  @Test
  void theFocusReachesTheReviewer() {
    review("--focus", "@owner's empty lists");

    assertThat(model.calls().getFirst().text()).contains("@owner's empty lists");
  }

  @Test
  void sarifGoesToStandardOutputAndToOut() {
    var run = review("--format", "sarif", "--out", "records");

    assertThat(run.out()).contains("\"version\": \"2.1.0\"", "\"executionSuccessful\": true");
    assertThat(folder.resolve("records/result.sarif")).hasContent(run.out());
  }

  @Test
  void outHoldsEveryFormatAndStaysOutOfTheNextReview() {
    var run = review("--format", "json", "--out", "records/first");

    assertThat(folder.resolve("records/first/result.json")).hasContent(run.out());
    assertThat(folder.resolve("records/first/report.md")).content().contains("No findings");
    assertThat(reviewed()).containsExactly("a.py");
  }

  @Test
  void helpCompletionsAndTheErrorListTheFormats() {
    var names = Formats.names();

    assertThat(names).contains("json", "markdown", "public", "sarif");
    assertThat(review("--help").out()).containsIgnoringWhitespaces(String.join(", ", names));
    assertThat(Invocation.of(folder, variables, "completion").out().lines())
        .filteredOn(line -> line.contains("# --format values"))
        .isNotEmpty()
        .allSatisfy(line -> assertThat(line).contains(names));
    assertRefused(review("--format", "yaml"), "'yaml' is no format", String.join(", ", names));
    assertThat(review("--format", "JSON").result().findings()).isEmpty();
  }

  @Test
  void depthsAreCompletedAsTheHelpSpellsThem() {
    assertThat(Invocation.of(folder, variables, "completion").out())
        .contains("\"smallest\" \"full\"")
        .doesNotContain("SMALLEST");
  }

  @Test
  void outLeavesAFolderInUseVisibleToGit() {
    review("--out", ".");

    assertThat(folder.resolve("result.json")).exists();
    assertThat(folder.resolve(".gitignore")).doesNotExist();
  }

  @Test
  void aSlipCostsNoTokens() {
    assertRefused(review("--out", "a.py"), "--out", "not a folder");
    assertRefused(review("--depth", "deep"), "--depth", "'deep'");
    assertRefused(review("--plna"), "Unknown option");
    assertRefused(
        review("--plan", "--format", "sarif"),
        "A plan has no findings",
        "--format markdown or json");
    assertRefused(Invocation.of(folder, variables), "Usage: gauntlet");
    assertRefused(Invocation.of(folder, variables, "reveiw"), "gauntlet review");

    variables.put("GAUNTLET_MODE", "loud");
    assertRefused(review(), "GAUNTLET_MODE");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void helpNeedsNoValidSettings() {
    variables.put("GAUNTLET_MODE", "loud");

    assertHelp(Invocation.of(folder, variables, "--help"), "review", "serve", "demo");
    assertHelp(Invocation.of(folder, variables, "serve", "-h"), "Usage: gauntlet serve");
    assertHelp(review("--help"), "Usage: gauntlet review", "--plan", "Exit status");
  }

  private static void assertHelp(Invocation run, String... words) {
    assertThat(run.out()).contains(words);
    assertThat(run.status()).isZero();
  }
}
