package dev.gauntlet.checks.reports;

import dev.gauntlet.checks.reports.TestCase.Status;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** JUnit XML has no standard: each tool puts the file, the class and the name where it likes. */
final class JUnitXml {
  private static final int MOST_TESTS = 500_000;

  private final Xml xml;
  private final List<TestCase> tests = new ArrayList<>();
  private Status status = Status.PASSED;
  private String message = "";

  private JUnitXml(Xml xml) {
    this.xml = xml;
  }

  static List<TestCase> read(Xml root) {
    var report = new JUnitXml(root);
    report.suite();
    return report.tests;
  }

  private void suite() {
    var file = xml.attribute("file");
    var name = xml.attribute("name");
    xml.children(() -> {
      switch (xml.name()) {
        case "testsuite" -> suite();
        case "testcase" -> test(file, name);
        default -> {}
      }
    });
  }

  private void test(String suiteFile, String suiteName) {
    if (tests.size() == MOST_TESTS) {
      throw xml.refusal("has over " + Wording.count(MOST_TESTS, "test") + ".");
    }
    var name = xml.attribute("name");
    var group = name.equals(xml.attribute("classname")) ? "" : xml.attribute("classname");
    var file = firstOf(xml.attribute("file"), suiteFile, group, suiteName);
    status = Status.PASSED;
    message = "";
    xml.children(() -> {
      switch (xml.name()) {
        case "failure", "error" -> outcome(Status.FAILED);
        case "skipped" -> outcome(Status.SKIPPED);
        case "flakyFailure", "flakyError" -> outcome(Status.PASSED);
        default -> {}
      }
    });
    tests.add(
        new TestCase(
            file,
            group.equals(file) || name.startsWith(group) ? name : group + "." + name,
            status,
            message));
  }

  private void outcome(Status told) {
    if (status != Status.FAILED) {
      status = told;
      message = firstOf(xml.attribute("message"), xml.text());
    }
  }

  private static String firstOf(String... texts) {
    return Stream.of(texts).filter(text -> !text.isBlank()).findFirst().orElse("");
  }
}
