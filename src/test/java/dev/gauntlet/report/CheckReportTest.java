package dev.gauntlet.report;

import static dev.gauntlet.report.Examples.BASE;
import static dev.gauntlet.report.Examples.HEAD;
import static dev.gauntlet.report.Examples.PRIVATE;
import static dev.gauntlet.report.Examples.PUBLIC;
import static dev.gauntlet.report.Examples.REPOSITORY;
import static dev.gauntlet.report.Examples.THE_REST;
import static dev.gauntlet.report.Examples.files;
import static dev.gauntlet.report.Examples.finding;
import static dev.gauntlet.report.Examples.lostBlocker;
import static dev.gauntlet.report.Examples.result;
import static dev.gauntlet.report.Examples.suppression;
import static dev.gauntlet.result.Severity.P0;
import static dev.gauntlet.result.Severity.P1;
import static dev.gauntlet.result.Severity.P2;
import static dev.gauntlet.result.Severity.P3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CheckReportTest {

  static Stream<Arguments> outcomes() {
    var declined = new Examples.Draft();
    declined.state = Finding.State.DECLINED;
    return Stream.of(
        arguments(
            "Changes requested: 2 blockers, 1 note · Worst",
            false,
            result(files(2, 0), finding(P1, "Bad"), finding(P0, "Worst"), finding(P3, "Nit"))),
        arguments(
            "Changes requested: 1 blocker, review incomplete · Bad",
            false,
            result(files(0, 1), finding(P1, "Bad"))),
        arguments(
            "No blockers: 2 notes · Slow",
            true,
            result(files(2, 0), finding(P2, "Slow"), finding(P3, "Nit"))),
        arguments(
            "No blockers: 1 declined blocker",
            true,
            result(files(2, 0), declined.finding(P1, "Bad"))),
        arguments("No findings in 7 files", true, result(files(7, 0))),
        arguments(
            "No findings in 7 files (1 fixed)",
            true,
            result(files(7, 0), finding(P0, "Gone", Finding.State.FIXED, null))),
        arguments(
            "No blockers: 1 declined note",
            true,
            result(files(7, 0), declined.finding(P2, "Slow"))),
        arguments(
            "No blockers: 1 note (nothing new) · Slow",
            true,
            result(files(7, 0), finding(P2, "Slow", Finding.State.OPEN, null))),
        arguments(
            "Changes requested: 2 blockers (1 new, 1 fixed) · Fresh",
            false,
            result(
                files(7, 0),
                finding(P1, "Old", Finding.State.OPEN, null),
                finding(P1, "Fresh"),
                finding(P0, "Gone", Finding.State.FIXED, null))),
        arguments(
            "Incomplete: 3 of 12 files not reviewed · the model timed out",
            false,
            result(files(9, 3))),
        arguments("Not reviewed: the model timed out", false, result(files(0, 3))),
        arguments("Not reviewed: Git failed.", false, Result.notReviewed(BASE, HEAD, "Git failed")),
        arguments("Nothing to review", false, result(files(0, 0))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("outcomes")
  void titleAndConclusionFollowTheVerdict(String title, boolean success, Result result) {
    var report = CheckReport.of(result, PRIVATE);
    assertThat(report.title()).isEqualTo(title);
    assertThat(report.success()).isEqualTo(success);

    var brief = CheckReport.brief(result);
    assertThat(title).startsWith(brief.title());
    assertThat(brief.success()).isEqualTo(success);
  }

  @Test
  void firstScreenGivesTheReasonTheGapsAndEachFinding() {
    var result = result(files(1, 1), finding(P1, "An empty cart throws"), finding(P3, "Nit"));

    assertThat(firstScreen(result))
        .isEqualTo(
            """
            1 finding must be fixed before merging.

            Pull request [7](%1$s/pull/7) at `ccccccc`.

            **The review is incomplete:**

            - 1 file not reviewed (src/F1.java): the model timed out.

            ### P1 (new) · An empty cart throws

            Finding `f-1` in [`src/Cart.java:12-13`](%1$s/blob/%2$s/src/Cart.java#L12-L13).

            ```java
            var count = items.size();
            return total / count;
            ```

            With no items, `total / count` throws, and checkout answers 500.

            **Fix:** Return zero for an empty cart.

            In place of the quoted lines:

            ```java
              var count = items.size();
              return count == 0 ? 0 : total / count;
            ```

            <sub>Raised by correctness-auditor · confidence 90%% · traced, not run · unverified</sub>

            """
                .formatted(REPOSITORY, HEAD));
    assertThat(summary(result))
        .contains("<summary>Minor notes (1)</summary>", "<summary>Checks (0)</summary>")
        .doesNotContain("Other comments", "Suppressions", "Nothing guards", "cut to fit");
  }

  @Test
  void gapThatIsTheReasonIsToldOnce() {
    assertThat(firstScreen(result(files(1, 1)))).containsOnlyOnce("the model timed out");
  }

  @Test
  void lostBlockerIsOnTheFirstScreen() {
    var points = new Result.Points(List.of(), List.of(lostBlocker("Pays twice", false)), List.of());
    assertThat(firstScreen(result(files(1, 0), points)))
        .contains("- **P1** · Pays twice · `src/Pay.java`");
  }

  @Test
  void deletedDocumentIsLinkedToItsSourceInTheBase() {
    var draft = new Examples.Draft();
    draft.path = "docs/a b(é)#.md";
    draft.side = Finding.Side.BASE;
    assertThat(summary(result(files(1, 0), draft.finding(P1, "Gone"))))
        .contains("/blob/" + BASE + "/docs/a%20b%28%C3%A9%29%23.md?plain=1#L12-L13)");
  }

  @Test
  void publicIsOnlyToldHowManySecurityPointsThereAre() {
    var draft = new Examples.Draft();
    draft.security = true;
    draft.surface = Finding.Surface.ADJACENT;
    var result =
        result(
            List.of(new Coverage("src/Cart.java", Coverage.Outcome.FINDING, "Exploit noted")),
            new Result.Points(
                List.of(draft.finding(P0, "Exploit one")),
                List.of(lostBlocker("Exploit two", true)),
                List.of(suppression("Exploit three", true))));

    var report = CheckReport.of(result, PUBLIC);

    assertThat(report.title()).startsWith("Changes requested: 1 blocker");
    assertThat(report.summary())
        .contains(
            "1 security finding, 1 security comment, 1 suppressed security concern", THE_REST);
    assertThat(report.toString() + CheckReport.brief(result))
        .doesNotContain("Exploit", "Cart.java:", "Pay.java", "Tax.java", "total", "With findings");
    assertThat(summary(result)).contains("Exploit one", "Exploit two", "Exploit three");
  }

  @Test
  void publicSeesASecurityFindingInTheChangeItself() {
    var draft = new Examples.Draft();
    draft.security = true;
    assertThat(CheckReport.of(result(files(1, 0), draft.finding(P0, "Leak")), PUBLIC).summary())
        .contains("### P0 (new) · Leak");
  }

  @Test
  void namesOfCleanFilesAreCutFirst() {
    assertThat(summary(result(files(20_000, 2), finding(P1, "Bad"), finding(P3, "Nit"))))
        .contains("· Bad", "· Nit", "`src/F20001.java`", "`yarn.lock`", "12,000 tokens", THE_REST)
        .containsPattern("cut to fit.\\*\\* Left out: [\\d,]+ file names\\.");
  }

  @Test
  void blockerOutlastsAThousandNotes() {
    var findings = new ArrayList<>(Collections.nCopies(1_000, finding(P2, "Slow")));
    findings.add(finding(P0, "Worst"));

    var summary = summary(result(files(1, 0), findings.toArray(Finding[]::new)));

    var shown = summary.lines().filter("### P2 (new) · Slow"::equals).count();
    assertThat(summary)
        .contains("### P0 (new) · Worst", "Left out: " + (1_000 - shown) + " findings");
  }

  private static String summary(Result result) {
    return CheckReport.of(result, PRIVATE).summary();
  }

  private static String firstScreen(Result result) {
    var summary = summary(result);
    return summary.substring(0, summary.indexOf("<details>"));
  }
}
