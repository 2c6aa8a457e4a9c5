package dev.gauntlet.checks.reports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.checks.reports.TestCase.Status;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads JUnit XML, Jest's and Vitest's JSON, and Playwright's JSON. Throws {@link ReportException}.
 */
public final class TestReports {
  private TestReports() {}

  /** The tests of a file that has to be a test report. */
  public static List<TestCase> read(ReportFile report) {
    return in(report)
        .orElseThrow(() ->
            new ReportException(
                report.name(), "is not JUnit XML, nor the JSON of Jest, Vitest or Playwright."));
  }

  /** Absent where the file is no test report. */
  public static Optional<List<TestCase>> in(ReportFile report) {
    var json = report.json();
    if (json.path("testResults").isArray()) {
      return Optional.of(
          json.path("testResults").valueStream().flatMap(TestReports::jest).toList());
    }
    if (json.path("suites").isArray() && json.has("config")) {
      var unloaded =
          json.path("errors")
              .valueStream()
              .map(error ->
                  new TestCase(
                      error.at("/location/file").asText(),
                      TestCase.UNLOADED,
                      Status.FAILED,
                      error.path("message").asText()));
      return Optional.of(Stream.concat(playwright(json, ""), unloaded).toList());
    }
    return report.xml("testsuites", "testsuite").map(JUnitXml::read);
  }

  private static Stream<TestCase> jest(JsonNode file) {
    var path = file.path("name").asText();
    var tests = file.path("assertionResults");
    if (tests.isEmpty() && file.path("status").asText().equals("failed")) {
      return Stream.of(
          new TestCase(path, TestCase.UNLOADED, Status.FAILED, file.path("message").asText()));
    }
    return tests
        .valueStream()
        .map(test ->
            new TestCase(
                path,
                test.path("fullName").asText(test.path("title").asText()).strip(),
                switch (test.path("status").asText()) {
                  case "passed" -> Status.PASSED;
                  case "failed" -> Status.FAILED;
                  default -> Status.SKIPPED;
                },
                test.path("failureMessages")
                    .valueStream()
                    .map(JsonNode::asText)
                    .collect(joining("\n"))));
  }

  private static Stream<TestCase> playwright(JsonNode suite, String titles) {
    return Stream.concat(
        suite.path("specs").valueStream().map(spec -> spec(spec, titles)),
        suite
            .path("suites")
            .valueStream()
            .flatMap(inner ->
                playwright(
                    inner, Wording.clip(titles + inner.path("title").asText(), 1_000) + " ")));
  }

  /** A spec has one test for each browser, and fails if it fails in any. */
  private static TestCase spec(JsonNode spec, String titles) {
    var outcomes =
        spec.path("tests").valueStream().map(test -> test.path("status").asText()).toList();
    var status =
        outcomes.contains("unexpected")
            ? Status.FAILED
            : outcomes.contains("expected") || outcomes.contains("flaky")
                ? Status.PASSED
                : Status.SKIPPED;
    var message =
        spec.path("tests")
            .valueStream()
            .filter(test -> !test.path("status").asText().equals("expected"))
            .flatMap(test -> test.path("results").valueStream())
            .map(result -> result.at("/error/message").asText())
            .filter(text -> !text.isEmpty())
            .findFirst();
    return new TestCase(
        spec.path("file").asText(),
        titles + spec.path("title").asText(),
        status,
        message.orElse(""));
  }
}
