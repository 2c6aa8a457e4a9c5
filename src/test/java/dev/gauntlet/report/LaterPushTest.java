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
import static dev.gauntlet.result.Severity.P0;
import static dev.gauntlet.result.Severity.P1;
import static dev.gauntlet.result.Severity.P2;
import static dev.gauntlet.result.Severity.P3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Result;
import dev.gauntlet.result.Usage;
import java.util.List;
import org.junit.jupiter.api.Test;

class LaterPushTest {
  private final Result later =
      result(
          files(3, 0),
          finding(P0, "Old", OPEN, null),
          finding(P1, "Overlooked", NEW, "An earlier review had read these lines"),
          finding(P2, "Fresh"),
          finding(P3, "Old nit", OPEN, null),
          finding(P3, "Fresh nit"),
          finding(P1, "Gone", FIXED, "The guard is there now"),
          finding(P1, "Disputed", DECLINED, "Ask @bob"),
          finding(P3, "Taste", DECLINED, null));

  @Test
  void opensWithNoticesThenWhatIsNew() {
    assertThat(summary(later.withNotices(List.of("There is no finding f-9."))))
        .startsWith(
            """
            **Notice:** There is no finding f-9.

            2 findings must be fixed before merging.

            Pull request [7](https://github.com/acme/shop/pull/7) at `ccccccc`. **3 new**, 2 still open, 1 fixed, 2 declined.

            - **P1 (new, missed earlier)** · Overlooked · `src/Cart.java:12`
            - **P2 (new)** · Fresh · `src/Cart.java:12`
            - **P0 (still open)** · Old · `src/Cart.java:12`

            ### P1 (new, missed earlier) · Overlooked
            """)
        .containsSubsequence(
            "had read these lines.",
            "### P0 (still open) · Old",
            "### P2 (new) · Fresh",
            "Minor notes (1 new, 1 still open)");
  }

  @Test
  void settledFindingsAreOneLineEach() {
    assertThat(summary(later))
        .containsOnlyOnce("Gone")
        .contains(
            """
            ### Declined

            - **P1** · Disputed · `src/Cart.java:12` · `f-1`. Declined by `alice`. Reason: Ask `@bob`.
            - **P3** · Taste · `src/Cart.java:12` · `f-1`. Declined by `alice`. No reason was given.

            ### Fixed

            - **P1** · Gone · `src/Cart.java` · `f-1`. Evidence: The guard is there now.

            <details>\
            """);
  }

  @Test
  void publicIsOnlyToldTheNumberInEachState() {
    var result =
        result(
            files(1, 0),
            exploit(NEW),
            exploit(NEW),
            exploit(OPEN),
            exploit(FIXED),
            exploit(DECLINED));

    assertThat(CheckReport.of(result, PUBLIC).toString())
        .contains(
            "3 security findings, 2 fixed or declined security findings", "1 declined blocker")
        .doesNotContain("Exploit", "### Fixed", "### Declined");
  }

  @Test
  void lastLineGivesTheCommands() {
    assertThat(summary(later).lines().toList().getLast())
        .contains(
            "write access", "`/gauntlet`", "`/gauntlet full`", "`/gauntlet decline ID reason`");
  }

  @Test
  void costIsToldWithOrWithoutACall() {
    assertThat(summary(spending(new Usage(0, 0, 0, 0, 0, 300, 50, null))))
        .contains(
            "Cost (no model call)",
            "0 tokens in (0 cached) and 0 out, in 0.3 s. 50 files remembered")
        .doesNotContain("prices");
    assertThat(summary(spending(new Usage(1, 1, 900, 0, 40, 300, 0, 0.000_432))))
        .contains("That costs 0.00043 at")
        .doesNotContain("remembered");
    assertThat(summary(spending(new Usage(1, 1, 900, 0, 40, 300, 0, 1.5))))
        .contains("That costs 1.50 at");
  }

  private Result spending(Usage usage) {
    return Result.of(
        later.base(), later.head(), later.scope(), later.coverage(), Result.Points.NONE, usage);
  }

  private static String summary(Result result) {
    return CheckReport.of(result, PRIVATE).summary();
  }
}
