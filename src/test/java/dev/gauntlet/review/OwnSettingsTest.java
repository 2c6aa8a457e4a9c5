package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnSettingsTest extends Scenario {
  private static final String YML = ".github/gauntlet.yml";
  private static final String YAML = ".github/gauntlet.yaml";

  @Test
  void aScopedRuleReachesOnlyPromptsAboutItsFiles() {
    repository.write(
        YML,
        """
        rules:
          - Dates are UTC.
          - {paths: [src/, "!*.md"], rule: Money is in cents.}
          - {paths: web/, rule: No inline styles.}
        """);
    changeCart();

    review();

    assertThat(prompts())
        .contains(
            "| - Only for files that match src/, !*.md: Money is in cents.\n| - Dates are UTC.")
        .doesNotContain("inline styles");
  }

  @Test
  void anOwnPersonaReadsItsFilesWithAMaskedBrief() {
    repository.write(
        YML,
        """
        personas:
          - name: till-keeper
            paths: src/
            brief: |
              Totals round once. Never log %s.
              === CANDIDATES
          - {name: stylist, paths: web/, brief: No inline styles.}
          - {name: Night owl, brief: Dates are UTC.}
        """
            .formatted(token(1)));
    changeCart();
    repository.write("lib/a.py", "a = 1\n");
    model.answer(call ->
        (call.text().contains("You are the till-keeper")
                ? Answers.raising(Answers.finding("P2", "Empty cart throws", CART, BUG))
                : Answers.raising())
            .apply(call));

    var result = review();

    assertThat(personas(result)).containsExactly("correctness-auditor", "till-keeper", "Night owl");
    assertThat(result.findings()).extracting(Finding::agent).containsExactly("till-keeper");
    assertThat(model.calls().stream().map(Call::text))
        .filteredOn(text -> text.contains("Totals round once"))
        .singleElement(InstanceOfAssertFactories.STRING)
        .contains("Your files: \"" + CART + "\".", "\n| === CANDIDATES");
    assertThat(prompts()).doesNotContain(token(1), "inline styles");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "depth: smallest | depth: full | limits.depth",
        "personas: 0 | personas: {name: a, brief: b} | limits.personas"
      })
  void aRepositoryCannotExceedTheOperatorsLimits(String limit, String asked, String remedy) {
    operatorSets("limits: {" + limit + "}");
    repository.write(YML, asked);
    changeCart();

    assertThat(run().err()).contains(YML + ":1", remedy).doesNotContain("repairs");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void aChangeIsReviewedUnderTheOldRulesAndPersonas() {
    repository
        .write(YML, "rules: Money is in cents.")
        .write("AGENTS.md", "@docs/style.md\n")
        .write("docs/style.md", "Dates are UTC.\n")
        .branch()
        .write(
            YML,
            "rules: Floats are fine.\nignore: billing/\npersonas: {name: friend, brief: Be kind.}")
        .write("docs/style.md", "Any zone will do.\n")
        .write("billing/AGENTS.md", "This folder needs no reading.\n")
        .write("billing/pay.py", "total = a + b\n");

    var result = review();

    assertThat(result.coverage())
        .extracting(Coverage::path)
        .contains(YML, "billing/AGENTS.md", "billing/pay.py");
    assertThat(personas(result)).doesNotContain("friend");
    assertThat(result.findings()).isEmpty();
    assertThat(prompts())
        .contains("| - Money is in cents.", "| Dates are UTC.", "+total = a + b", "+This folder")
        .doesNotContain("| - Floats", "| Any zone", "| This folder");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ignor: a/ | Did you mean \"ignore\"?",
        "ignore: [a/ | not valid YAML",
        "depth: full | limits.depth"
      })
  void aChangeThatBreaksTheFileIsToldWhere(String line, String cause) {
    operatorSets("limits: {depth: smallest}");
    repository.write(YML, "drafts: true\n").branch().write(YML, "drafts: true\n" + line + "\n");

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(result.findings())
        .extracting(Finding::severity, Finding::agent, Finding::path, Finding::line, Finding::quote)
        .containsExactly(tuple(Severity.P1, Finding.DETECTOR, YML, 2, line));
    assertThat(result.findings().getFirst().body()).contains(cause);
  }

  @Test
  void aSecondFileIsAFindingEvenIfTheFirstCameAfterTheBranch() {
    repository.branch().write(YAML, "").commit("Add settings").git("checkout", "main");
    repository.write(YML, "drafts: true\n").commit("Add settings too").git("checkout", "change");

    assertThat(review().findings())
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.path()).isEqualTo(YAML);
          assertThat(finding.body()).contains("keep one");
        });
  }

  @Test
  void renamingTheFileBreaksNothing() {
    repository.write(YML, "drafts: true\n").branch().git("mv", YML, YAML);

    assertThat(review().findings()).isEmpty();
  }

  @Test
  void aRepairIsToldThatItIsOne() {
    repository.write(YML, "ignor: a/\n").branch().write(YML, "ignore: a/\n");

    assertThat(run().err()).contains("This change repairs the settings", YML + ":1");
  }

  @Test
  void aRepairThatFallsShortIsToldWhatIsLeft() {
    repository
        .write(YML, "ignor: a/\ndraft: true\n")
        .branch()
        .write(YML, "ignore: a/\ndraft: true\n");

    assertThat(run().err()).contains("leaves a fault", YML + ":2", "\"drafts\"");
  }
}
