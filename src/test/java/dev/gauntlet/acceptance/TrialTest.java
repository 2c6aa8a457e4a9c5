package dev.gauntlet.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.acceptance.spec.Terms;
import dev.gauntlet.acceptance.suite.Results;
import dev.gauntlet.acceptance.suite.Trial;
import dev.gauntlet.checks.reports.TestCase;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
  private static final List<Criterion> CRITERIA =
      Terms.of(
              SpecificationText.read(
                  "spec",
                  UnderSpecification.SPECIFICATION
                      .replace("\"file\": \"test\"", "\"file\": \"test/a.js\"")
                      .replace(
                          "\"retired\": []",
                          "\"retired\": [{\"file\": \"test/a.js\", \"names\": [\"old\"]}]")))
          .criteria()
          .stream()
          .filter(criterion -> criterion.proof() instanceof Proof.Tested)
          .toList();

  /** Each test is its name after +, - or ~, for passed, failed or skipped. */
  private static Results results(String root, String tests) {
    return tests.equals("?")
        ? new Results.Unknown("No artifact")
        : Results.of(
            "there",
            Stream.of(
                    tests
                        .replace("B", "x [7/behaviour-1]")
                        .replace("I", "finds order 1")
                        .split(";"))
                .map(test ->
                    new TestCase(
                        root + "test/a.js",
                        test.substring(1),
                        Map.of('+', TestCase.Status.PASSED, '-', TestCase.Status.FAILED)
                            .getOrDefault(test.charAt(0), TestCase.Status.SKIPPED),
                        ""))
                .toList(),
            List.of("test/a.js"));
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # base, head's tests on the base, head, and then behaviour, invariant, retired, suite
          +I;+old, +I;-B, +I;+B, pass pass pass pass
          +I;+old, +I;-x_7_behaviour_1, +I;+x_7_behaviour_1, pass pass pass pass
          +I;+old, +I;~B, +I;+B, fail pass pass pass
          +I;+old, +I;-B, ~I;~B;+other, fail fail pass fail
          +I;+old, +I;-B, ~I;~B, fail fail fail fail
          +I;+old, +I;-B, +I;+B;+again B, fail pass pass pass
          +I;+old, +I;-B, +I;+[17/behaviour-1];+[7/behaviour-12], fail pass pass pass
          +I;+old, +I;-B, +I;+B;~old, pass pass fail pass
          +I;+old, +I, +I;+B, unverified pass pass pass
          +I;+old, ?, +I;+B, unverified pass pass pass
          ?, ?, +I;-B, fail unverified pass unverified
          +I, +I;-B, ?, unverified unverified unverified unverified
          -I, -I;-B, +I;+B, pass unverified pass pass
          +I;+twin;+twin, +I;-B, +I;+B;+twin, pass pass pass fail
          +I;-known, +I;-B, +I;+B;-known, pass pass pass pass
          +I, +I;-B, +I;+B;-new, pass pass pass fail
          """)
  void rulesFromResultsAlone(String base, String overlaid, String head, String expected) {
    var trial =
        new Trial(results("/ci/1/", base), results("", overlaid), results("/workspace/", head));

    assertThat(
            CRITERIA.stream()
                .map(criterion -> trial.rule(criterion).result().word())
                .collect(joining(" ")))
        .isEqualTo(expected);
  }
}
