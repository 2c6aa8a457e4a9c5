package dev.gauntlet.report;

import static dev.gauntlet.report.Examples.PRIVATE;
import static dev.gauntlet.report.Examples.PUBLIC;
import static dev.gauntlet.report.Examples.exploit;
import static dev.gauntlet.report.Examples.files;
import static dev.gauntlet.report.Examples.finding;
import static dev.gauntlet.report.Examples.result;
import static dev.gauntlet.result.Finding.State.DECLINED;
import static dev.gauntlet.result.Finding.State.FIXED;
import static dev.gauntlet.result.Finding.State.NEW;
import static dev.gauntlet.result.Finding.State.OPEN;
import static dev.gauntlet.result.Severity.P1;
import static dev.gauntlet.result.Severity.P2;
import static dev.gauntlet.result.Severity.P3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.report.Annotations.Annotation;
import dev.gauntlet.report.Annotations.Level;
import dev.gauntlet.result.Finding;
import org.junit.jupiter.api.Test;

class AnnotationsTest {
  @Test
  void saysWhatGoesWrongAndWhatToDo() {
    assertThat(Annotations.of(result(files(1, 0), finding(P1, "An empty\ncart")), PRIVATE))
        .containsExactly(
            new Annotation(
                "src/Cart.java",
                12,
                13,
                Level.FAILURE,
                "P1 · An empty cart",
                """
                With no items, `total / count` throws, and checkout answers 500.

                Fix: Return zero for an empty cart.

                Finding f-1\
                """));
  }

  @Test
  void onlyForWhatStandsUnfoldedOnTheHeadAndMayBeSeen() {
    var deleted = new Examples.Draft();
    deleted.side = Finding.Side.BASE;
    var result =
        result(
            files(1, 0),
            exploit(NEW),
            deleted.finding(P1, "Deleted"),
            finding(P1, "Whole change").at(null, null, null, null),
            finding(P1, "Gone", FIXED, null),
            finding(P1, "Disputed", DECLINED, null),
            finding(P2, "Old", OPEN, null),
            finding(P3, "Folded"));

    assertThat(Annotations.of(result, PUBLIC))
        .extracting(Annotation::title)
        .containsExactly("P2 · Old");
    assertThat(Annotations.of(result, PRIVATE))
        .extracting(Annotation::level)
        .containsExactly(Level.FAILURE, Level.WARNING);
  }
}
