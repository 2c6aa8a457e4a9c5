package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import dev.gauntlet.result.Wording;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class HostileResultsTest {
  private static final String OUR_HTML =
      "(?:<sub></sub>)*+(?:<details><summary>[\\w"
          + " ,()]+</summary>(?:<sub></sub>)*+</details>)++";

  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void summaryFitsAndIsInert(@ForAll long seed, @ForAll @IntRange(max = 12) int size) {
    assertSafe(new HostileResults(seed, 60).result(size, size), seed % 2 == 0);
  }

  @Property(tries = 10, seed = "2", shrinking = ShrinkingMode.OFF)
  void summaryFitsWhenEveryStringIsHuge(@ForAll long seed) {
    var summary = assertSafe(new HostileResults(seed, 1).result(30, 12), false);
    assertThat(summary)
        .contains("This report was cut", Examples.THE_REST)
        .containsPattern("\n### P\\d");
  }

  @Property(tries = 1, seed = "3", shrinking = ShrinkingMode.OFF)
  void summaryFitsTheLargestChange(@ForAll long seed) {
    var result = new HostileResults(seed, 5_000).result(20_000, 1_000);
    var files = 20_000 + result.scope().filesExcluded().size();
    assertThat(assertSafe(result, true))
        .contains(Wording.count(files, "file name"), Examples.THE_REST);
  }

  @Property(tries = 100, seed = "4", shrinking = ShrinkingMode.OFF)
  void terminalReportIsInert(@ForAll long seed) {
    var report =
        Rendered.inert(new MarkdownFormat().of(new HostileResults(seed, 500).result(6, 6)));
    assertThat(report.html()).isEmpty();
    assertThat(report.links()).isEmpty();
  }

  @Property(tries = 3_000, seed = "5", shrinking = ShrinkingMode.OFF)
  void proseLeavesNothingOpen(@ForAll long seed) {
    var hostile = new HostileResults(seed, Integer.MAX_VALUE);
    var prose = Untrusted.whole().prose(hostile.text() + hostile.text() + hostile.text());
    var rendered = Rendered.inert(prose + "\n\n</details>");
    assertThat(rendered.html()).isEqualTo("</details>");
    assertThat(rendered.links()).isEmpty();
  }

  @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
  void jsonIsValidAndSurvivesUtf8(@ForAll long seed) {
    var result = new HostileResults(seed, 500).result(4, 4);
    var json = new String(Json.of(result).getBytes(UTF_8), UTF_8);
    ResultSchema.assertValid(json);
    assertThat(Json.parse(json)).isEqualTo(result);
  }

  @Property(tries = 1_000, seed = "7", shrinking = ShrinkingMode.OFF)
  void patchIsExactOrAbsent(@ForAll long seed) {
    var patch = new HostileResults(seed, 50).text() + "\n";
    Untrusted.shortening()
        .patch(patch)
        .ifPresent(shown -> assertThat(Rendered.inert(shown).fences()).containsExactly(patch));
  }

  @Property(tries = 30, seed = "8", shrinking = ShrinkingMode.OFF)
  void annotationsFit(@ForAll long seed) {
    for (var annotation :
        Annotations.of(new HostileResults(seed, 3).result(1, 20), Examples.PRIVATE)) {
      Rendered.assertNoControls(annotation.title() + annotation.message());
      assertThat(annotation.title()).doesNotContain("\n");
      assertThat(annotation.title().getBytes(UTF_8)).hasSizeBetween(1, 255);
      assertThat(annotation.message().getBytes(UTF_8)).hasSizeBetween(1, 64_000);
      assertThat(annotation.endLine()).isGreaterThanOrEqualTo(annotation.startLine());
    }
  }

  @Property(tries = 200, seed = "9", shrinking = ShrinkingMode.OFF)
  void everyCriterionIsOneInertRow(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int size) {
    var result = new HostileResults(seed, 200).acceptance(size);
    var summary = assertSafe(result, seed % 2 == 0);

    assertThat(Rendered.inert(summary).rows()).isEqualTo(size + 1);
    assertThat(summary.lines().dropWhile(line -> !line.startsWith("| Criterion")).limit(size + 2L))
        .allMatch(row -> row.matches("(\\|[^|]*){4}\\|"));
    var verified = result.acceptance().status() == Acceptance.Status.VERIFIED;
    assertThat(CheckReport.of(result, Examples.PRIVATE).success()).isEqualTo(verified);
    assertThat(result.verdict() == Verdict.APPROVE).isEqualTo(verified);
  }

  @Property(tries = 8, seed = "10", shrinking = ShrinkingMode.OFF)
  void aHugeTableIsCutAndItsJsonIsWhole(@ForAll long seed) {
    var result =
        new HostileResults(seed, seed % 2 == 0 ? 1 : 20).acceptance(seed % 2 == 0 ? 40 : 800);

    assertThat(assertSafe(result, false))
        .contains("| Criterion |", " table rows", Examples.THE_REST);
    ResultSchema.assertValid(Json.of(result));
    assertThat(Json.parse(Json.of(result))).isEqualTo(result);
  }

  private static String assertSafe(Result result, boolean isPublic) {
    var report = CheckReport.of(result, isPublic ? Examples.PUBLIC : Examples.PRIVATE);
    Rendered.assertNoControls(report.title());
    assertThat(report.title()).hasSizeBetween(1, 201).doesNotContain("\n");
    assertThat(report.summary().getBytes(UTF_8).length).isLessThanOrEqualTo(65_535);

    var summary = Rendered.inert(report.summary());
    assertThat(summary.html()).matches(OUR_HTML);
    assertThat(summary.links())
        .allSatisfy(link ->
            assertThat(link.normalize().toString())
                .matches(Examples.REPOSITORY + "/(?:blob/.*|pull/7)"));
    return report.summary();
  }
}
