package dev.gauntlet.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Repository;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineCoverageTest {
  private static Repository repository;
  private final LineCoverage coverage = new LineCoverage(repository, "HEAD");

  @BeforeAll
  static void commitTheShop(@TempDir Path folder) {
    var scratch = ScratchRepository.in(folder);
    Fixtures.shop().forEach(scratch::write);
    Stream.of("index.js", "left/src/main.js", "right/src/main.js", "right/src/other.js")
        .forEach(path -> scratch.write(path, "run();\n"));
    scratch.commit("Open the shop");
    repository = Checkout.at(folder).repository();
  }

  @AfterAll
  static void close() {
    repository.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jest.lcov                | web/src/price.js | [13] [3, 4, 10] [2, 6]
          jest-cobertura.xml       | web/src/price.js | [13] [3, 4, 10] [2, 6]
          istanbul.json            | web/src/price.js | [13] [3, 4, 10] [2, 6]
          jest.json jest.lcov      | web/src/price.js | [13] [3, 4, 10] [2, 6]
          coveragepy.json          | api/shop/price.py | [1, 6, 7] [3, 4] [2, 5]
          coveragepy.xml           | api/shop/price.py | [1, 6, 7] [3, 4] [2, 5]
          coveragepy.lcov          | api/shop/price.py | [1, 6, 7] [3, 4] [2, 5]
          jacoco.xml               | jvm/src/main/java/shop/Price.java | [] [3, 6, 7] [5, 9]
          go-member.out            | gate/price/price.go | [3, 9, 10, 11] [5, 6, 7, 8, 12] [4]
          go-member.out go-guest.out | gate/price/price.go | [3, 9, 10, 11, 12] [5, 6, 7, 8] [4]
          simplecov-resultset.json | rails/lib/price.rb | [1] [3] [2, 6]
          """)
  void readsWhatTheToolsWrote(String reports, String path, String coveredMissedAndPartial) {
    Stream.of(reports.split(" ")).map(Fixtures::report).forEach(coverage::add);

    assertThat(lines(path)).isEqualTo(coveredMissedAndPartial);
  }

  @Test
  void simpleCovsFormatterMarksSkippedLines() {
    coverage.add(
        new ReportFile(
            "coverage.json",
            """
            {"meta": {"simplecov_version": "0.22.0"}, "coverage": {"/app/lib/price.rb": {
              "lines": [1, 1, 0, null, "ignored", 1],
              "branches": [{"type": "else", "start_line": 6, "end_line": 6, "coverage": 0},
                           {"type": "else", "start_line": 2, "end_line": 5, "coverage": "ignored"}]}}}
            """));

    assertThat(lines("rails/lib/price.rb")).isEqualTo("[1, 2] [3] [6]");
  }

  @Test
  void shardsThatTookOneBranchEachCoverTheLine() {
    coverage.add(new ReportFile("1", "SF:index.js\nDA:1,1\nDA:2,0\nBRDA:1,0,0,1\nBRDA:1,0,1,-\n"));
    coverage.add(
        new ReportFile(
            "2",
            "SF:C:\\build\\index.js\r\nDA:1,1\r\nDA:2,1e+21\r\nBRDA:1,0,0,0\r\nBRDA:1,0,1,4\r\n"));

    assertThat(lines("index.js")).isEqualTo("[1, 2] [] []");
  }

  @Test
  void otherFilesOfTheReportSettleItsRoot() {
    coverage.add(lcov("lcov.info", "src/main.js", "src/other.js", "node_modules/dep/index.js"));

    assertThat(coverage.paths()).containsExactly("right/src/main.js", "right/src/other.js");
  }

  @Test
  void placeOfTheReportBreaksATie() {
    coverage.add(lcov("lcov.info", "src/main.js"));
    assertThat(coverage.paths()).isEmpty();
    assertThat(coverage.isAmbiguous("left/src/main.js")).isTrue();

    coverage.add(lcov("left/coverage/lcov.info", "src/main.js"));
    assertThat(coverage.paths()).containsExactly("left/src/main.js");
  }

  @Test
  void reportThatCannotBeUsedIsAnError() {
    assertThatThrownBy(() -> coverage.add(lcov("lcov.info", "/elsewhere/app/price.js")))
        .hasMessageContaining("matches no source file: it names /elsewhere/app/price.js");
    assertThatThrownBy(() -> coverage.add(new ReportFile("c.out", "mode: set\n")))
        .hasMessageContaining("measures no file");
    assertThatThrownBy(() -> coverage.add(new ReportFile("lcov.info", "SF:index.js\nDA:1")))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> coverage.add(Fixtures.report("junit.xml")))
        .hasMessageContaining("holds no coverage");
    assertThatThrownBy(() ->
            coverage.add(new ReportFile("c.out", "mode: set\nprice/price.go:1.1,2000000000.1 1 0")))
        .hasMessageContaining("past 3,000,000 lines");
    assertThat(coverage.paths()).isEmpty();
  }

  private static ReportFile lcov(String name, String... paths) {
    return new ReportFile(
        name,
        Stream.of(paths)
            .map("SF:%s\nDA:1,1\nend_of_record\n"::formatted)
            .collect(Collectors.joining()));
  }

  private String lines(String path) {
    var file = coverage.of(path).orElseThrow();
    return file.covered() + " " + file.missed() + " " + file.partial();
  }
}
