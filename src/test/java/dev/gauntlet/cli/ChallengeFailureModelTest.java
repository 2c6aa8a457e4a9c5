package dev.gauntlet.cli;

import static dev.gauntlet.fake.model.Answers.finding;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.fake.model.Answers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeFailureModelTest extends Challenging {
  private static final String CODE = "export.py";
  private static final String WRITE = "open(path, 'w').write(rows)";
  private static final String ENTRY =
      "- Accepted: a crash loses the file, since it is rebuilt nightly.";
  private static final String SPEC =
      "# Export\n\n## Scope\n\n### 2.1 Failure model\n\nOne operator runs it.\n"
          + ENTRY
          + "\n\n## Rollout\n\nSoon.\n";

  @BeforeEach
  void work() {
    repository.write(PLAN, SPEC).branch().write(CODE, WRITE + "\n").commit("Export");
  }

  private JsonNode under(String failureModel) {
    return json("--base main\nCHARTER\noutcome: a file\nfailure model: " + failureModel);
  }

  private void accepting(String settledBy) {
    script(
        ids -> Map.of("dropped", List.of(drop(ids.get("Torn file"), "It is rebuilt.", settledBy))),
        finding("P1", "Torn file", CODE, WRITE));
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAN, PLAN + "#failure-model", "`" + PLAN + "#Failure model`"})
  void whatItAcceptsIsADisclosedSuppression(String named) {
    accepting("failure model: a crash loses the file");

    var report = under(named);

    assertThat(report.path("verdict").asText()).isEqualTo("approve");
    assertThat(report.get("suppressions"))
        .hasToString("[{\"concern\":\"Torn file\",\"failure_model\":\"a crash loses the file\"}]");
    assertThat(model.calls())
        .hasSize(2)
        .allSatisfy(call ->
            assertThat(call.text()).contains(ENTRY, "outcome: a file").doesNotContain("Soon."));
    assertThat(Answers.files(model.calls().getFirst())).containsExactly(CODE);
  }

  @Test
  void aModelThatWasNotGivenOrAnEntryThatItLacksAcceptsNothing() {
    accepting("failure model: a crash loses the file");
    assertThat(each(under("none"), "severity")).containsExactly("high");

    accepting("failure model: torn writes during power outages");
    assertThat(each(under(PLAN), "severity")).containsExactly("high");
  }

  @Test
  void whatLiesOutsideIsOneNote() {
    script(
        ids ->
            Map.of(
                "outside",
                Stream.of("Two at once", "Hostile path")
                    .map(title ->
                        Map.of("findingId", ids.get(title), "gap", "It names one operator"))
                    .toList()),
        finding("P0", "Two at once", CODE, WRITE),
        finding("P1", "Hostile path", CODE, WRITE),
        finding("P1", "Never closed", CODE, WRITE));

    var report = under(PLAN);

    assertThat(each(report, "title")).containsExactly("Never closed", "Two at once");
    assertThat(each(report, "severity")).containsExactly("high", "medium");
    assertThat(each(report, "body").getLast())
        .endsWith("Outside the failure model: It names one operator.");
    assertThat(report.get("suppressions")).isEmpty();
    assertThat(report.path("summary").asText()).contains("Hostile path");
    assertThat(each(under("none"), "severity")).containsExactly("critical", "high", "high");
  }

  @ParameterizedTest
  @ValueSource(strings = {"untouched", "edited elsewhere", "outside the repository"})
  void oneFindingAgainstAnEntryBlocksWhereverTheFileLies(String where) {
    var named = where.startsWith("outside") ? "../spec.md" : PLAN;
    repository
        .write(named, where.equals("untouched") ? SPEC : SPEC.replace("Soon", "Later"))
        .commit("Plan");
    var path =
        where.startsWith("outside") ? scratch.resolve("spec.md").toString().substring(1) : PLAN;
    script(
        ids ->
            Map.of(
                "dropped",
                    List.of(
                        drop(
                            ids.get("No rebuild exists"),
                            "Accepted.",
                            "failure model: a crash loses the file")),
                "outside",
                    List.of(Map.of("findingId", ids.get("No rebuild exists"), "gap", "None"))),
        finding("P1", "No rebuild exists", path, ENTRY),
        finding("P2", "Nightly is too late", path, ENTRY));

    var report = under(named);

    assertThat(report.path("verdict").asText()).isEqualTo("needs-attention");
    assertThat(each(report, "file")).containsExactly(named);
    assertThat(each(report, "line_start")).containsExactly("8");
  }

  @Test
  void oneThatCannotBeUsedStopsTheRun() {
    assertRefused(
        challenge(CODE + "\nCHARTER\nfailure model: gone.md"), "gone.md", "does not name one file");
    assertRefused(
        challenge(CODE + "\nCHARTER\nfailure model: " + PLAN + "#risks"), "no such section");
    repository.write("long.md", "A line of the model.\n".repeat(3_000));
    assertRefused(challenge(CODE + "\nCHARTER\nfailure model: long.md"), "too long");
    repository.write(".github/gauntlet.yml", "ignore: [docs/]").commit("Hide");
    assertRefused(challenge(CODE + "\nCHARTER\nfailure model: " + PLAN), "ignored");
    assertThat(model.calls()).isEmpty();
  }
}
