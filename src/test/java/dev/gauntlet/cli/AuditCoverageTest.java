package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.checks.Fixtures;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditCoverageTest extends Auditing {
  private static final String PRICE = "web/src/price.js";
  private static final String REPORT = "--coverage=" + Fixtures.FOLDER.resolve("istanbul.json");

  @BeforeEach
  void addCode() {
    commit(PRICE, Fixtures.text("shop/" + PRICE));
    commit("web/src/tax.js", "// Tax.\nfunction tax(total) {\n  return total * 0.2;\n}\n");
  }

  @Test
  void eachUncoveredRunIsOneFinding() {
    var result = audited(REPORT);

    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(result.findings())
        .extracting(Finding::severity, Finding::path, Finding::line, Finding::endLine)
        .containsExactly(
            tuple(Severity.P2, PRICE, 3, 4),
            tuple(Severity.P2, PRICE, 10, 10),
            tuple(Severity.P2, "web/src/tax.js", 2, 3),
            tuple(Severity.P3, PRICE, 2, 2));
    assertThat(audit(REPORT).out())
        .contains("return -total;", "unmeasured", "Tests run lines 2, 6", "From coverage reports");
  }

  @Test
  void findingsAreKnownAgainAfterTheirLinesMove() {
    var first = audited(REPORT).findings().stream().map(Finding::findingId).toList();
    audited(REPORT, "--decline=" + first.getFirst() + "=Only a guard");
    commit(PRICE, "// Prices.\n" + Fixtures.text("shop/" + PRICE));
    commit(
        "lcov.info", "SF:src/price.js\nDA:3,1\nDA:4,0\nDA:5,0\nDA:7,1\nDA:11,0\nend_of_record\n");

    assertThat(audited("--coverage=lcov.info").findings())
        .extracting(Finding::findingId, Finding::state)
        .containsExactlyInAnyOrder(
            tuple(first.get(0), Finding.State.DECLINED),
            tuple(first.get(1), Finding.State.OPEN),
            tuple(first.get(2), Finding.State.OPEN));
  }
}
