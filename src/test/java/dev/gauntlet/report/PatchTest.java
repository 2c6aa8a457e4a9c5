package dev.gauntlet.report;

import static dev.gauntlet.report.Examples.PRIVATE;
import static dev.gauntlet.report.Examples.files;
import static dev.gauntlet.report.Examples.finding;
import static dev.gauntlet.report.Examples.result;
import static dev.gauntlet.result.Severity.P1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Result;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PatchTest {
  private static final String HUNK = "--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n ```\n-\told\n";

  @Test
  void keepsTabsBackticksAndABlankLastLine() {
    var patch = HUNK + "+\tnew \n \n";

    assertThat(Rendered.inert(summary(patch)).fences()).last().isEqualTo(patch);
    assertThat(summary(patch)).doesNotContain("In place of");
  }

  static Stream<String> unshowable() {
    return Stream.of(
        "+new\r\n", "+\u202enew\n", "+new", "+" + "`".repeat(300) + "\n", "+long\n".repeat(1_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("unshowable")
  void yieldsToTheSuggestionRatherThanBeAltered(String added) {
    assertThat(summary(HUNK + added))
        .contains("In place of the quoted lines:", "count == 0 ? 0")
        .doesNotContain("```diff", "@@", "cut to fit");
  }

  @Test
  void isWholeOnTheCommandLineAtAnyLength() {
    var patch = HUNK + "+long\n".repeat(1_000);

    assertThat(Rendered.inert(new MarkdownFormat().of(patched(patch))).fences()).contains(patch);
  }

  private static String summary(String patch) {
    return CheckReport.of(patched(patch), PRIVATE).summary();
  }

  private static Result patched(String patch) {
    return result(files(1, 0), finding(P1, "Bad").at("a.md", 2, 2, patch));
  }
}
