package dev.gauntlet.report;

import static dev.gauntlet.report.Examples.files;
import static dev.gauntlet.report.Examples.finding;
import static dev.gauntlet.report.Examples.result;
import static dev.gauntlet.result.Severity.P1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void readsWellUnrendered() {
    var points =
        new Result.Points(
            List.of(),
            List.of(Examples.lostBlocker("Pays twice", true)),
            List.of(Examples.suppression("Rate may be null", false)));

    assertThat(new MarkdownFormat().of(result(files(2, 1), points)))
        .isEqualTo(
            """
            # Incomplete: 1 of 3 files not reviewed · the model timed out

            1 file not reviewed (src/F2.java): the model timed out.

            **Also missing:**

            - 1 possible blocker could not be placed, because the quoted code is not in the change.

            ### Possible blockers that could not be placed

            - **P1** · Pays twice · `src/Pay.java`

            ## Other comments (1)

            ### P1 · Pays twice

            In `src/Pay.java`. Not a finding: the code that it quotes is not in the file.

            A retry charges again.

            `c-1` · Raised by correctness-auditor · confidence 80%

            ## Coverage (2 files reviewed, 1 not reviewed, 1 excluded)

            Reviewed 2 of 4 changed files. No build or test was run.

            **Not reviewed (1):** the model timed out. `src/F2.java`

            **Clean (2):** `src/F0.java`, `src/F1.java`

            **Excluded (1):** lock file. `yarn.lock`

            ## Reviewers and method (1)

            The change against its merge base.

            One reviewer read each file.

            - `correctness-auditor` on `openai:local`: Primary.

            ## Checks (0)

            No build, lint or test command was run.

            ## Suppressions (1)

            - **P2** · Rate may be null · `src/Tax.java:4` · raised by spec-assessor. Dropped: The caller checks it.

            ## Cost (2 model calls)

            12,000 tokens in (8,000 cached) and 900 out, in 8.4 s.
            """);
  }

  @Test
  void isNeverCut() {
    var title = "long ".repeat(1_000) + "title";
    assertThat(new MarkdownFormat().of(result(files(20_000, 0), finding(P1, title))))
        .contains(title, "in `src/Cart.java:12-13`.", "`src/F19999.java`");
  }
}
