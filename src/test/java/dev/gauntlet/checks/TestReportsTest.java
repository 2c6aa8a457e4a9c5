package dev.gauntlet.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestReports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestReportsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jest.json        | /build/shop/web/test/price.test.js | price for members is rounded | Received: 4.5 | 1 | 2 | 2
          vitest.json      | /build/shop/web/test/price.test.js | price for members is rounded | expected 4.5 to be 5 | 1 | 2 | 2
          playwright.json  | cart.spec.js | cart.spec.js cart removes | expect(received).toBe(expected) | 2 | 1 | 1
          junit.xml        | shop.PriceTest | isRounded() | expected: <5> but was: <4> | 1 | 2 | 1
          pytest.xml       | tests.test_price.TestPrice | test_is_rounded | assert 4.5 == 5 | 1 | 1 | 1
          jest-junit.xml   | price | price for members is rounded | Received: 4.5 | 2 | 1 | 1
          vitest-junit.xml | test/price.test.js | price > for members > is rounded | expected 4.5 to be 5 | 1 | 2 | 2
          """)
  void readsWhatTheToolsWrote(
      String report,
      String file,
      String name,
      String message,
      int passed,
      int failed,
      int skipped) {
    var tests = TestReports.read(Fixtures.report(report));

    assertThat(tests)
        .filteredOn(test -> test.name().equals(name))
        .singleElement()
        .satisfies(test -> {
          assertThat(test.file()).isEqualTo(file);
          assertThat(test.status()).isEqualTo(TestCase.Status.FAILED);
          assertThat(test.message()).contains(message);
        });
    assertThat(
            Stream.of(TestCase.Status.values())
                .map(
                    status -> (int) tests.stream().filter(test -> test.status() == status).count()))
        .containsExactly(passed, failed, skipped);
  }

  @Test
  void fileThatDoesNotLoadIsAFailure() {
    assertThat(TestReports.read(Fixtures.report("jest.json")))
        .filteredOn(test -> test.name().equals(TestCase.UNLOADED))
        .singleElement()
        .satisfies(test -> assertThat(test.message()).contains("Cannot find module"));
  }

  @Test
  void testThatPassesOnItsSecondTryIsFlaky() {
    assertThat(TestReports.read(Fixtures.report("playwright.json")))
        .filteredOn(TestCase::isFlaky)
        .extracting(TestCase::name)
        .containsExactly("cart.spec.js cart is flaky");
  }

  @Test
  void entityIsNeverExpanded(@TempDir Path folder) throws IOException {
    var file = Files.writeString(folder.resolve("private.txt"), "private words");
    for (var entity : List.of("SYSTEM '" + file.toUri() + "'", "'private words'")) {
      var xml =
          "<!DOCTYPE testsuite [<!ENTITY e %s>]><testsuite><testcase name='a'><failure>&e;</failure></testcase></testsuite>"
              .formatted(entity);
      assertThatThrownBy(() -> TestReports.read(new ReportFile("a.xml", xml)))
          .isInstanceOf(ReportException.class)
          .hasMessageContaining("a.xml is not valid XML")
          .hasMessageNotContaining("private words");
    }
  }

  @Test
  void muchEscapedOutputIsNoEntity() {
    var xml =
        "\uFEFF<testsuite><testcase name='a'><system-out>%s</system-out></testcase></testsuite>"
            .formatted("&lt;".repeat(200_000));
    assertThat(TestReports.read(new ReportFile("a.xml", xml))).hasSize(1);
  }

  @Test
  void damagedReportIsRefusedByName() {
    for (var name : List.of("junit.xml", "jest.json")) {
      assertThatThrownBy(
              () -> TestReports.read(new ReportFile(name, Fixtures.text(name).substring(0, 600))))
          .hasMessageStartingWith("The report " + name + " is not valid");
    }
    assertThatThrownBy(
            () -> TestReports.read(new ReportFile("deep.xml", "<testsuite>".repeat(50_000))))
        .isInstanceOf(ReportException.class);
    assertThatThrownBy(() -> TestReports.read(Fixtures.report("jacoco.xml")))
        .hasMessageContaining("is not JUnit XML");
    assertThatThrownBy(() -> Fixtures.report("absent.xml"))
        .hasMessage("The report absent.xml does not exist.");
  }
}
