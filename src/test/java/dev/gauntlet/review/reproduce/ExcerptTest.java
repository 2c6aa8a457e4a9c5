package dev.gauntlet.review.reproduce;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void showsTheFailureWithoutTheFrameworksFramesOrTheBuildsEpilogue() {
    var output =
        "[INFO] Compiling\n".repeat(50)
            + "fault-seen-1\nAssertionFailedError: expected: <2> but was: <3>\n"
            + "\tat org.junit.jupiter.api.Assertions.fail(Assertions.java:1)\n".repeat(90)
            + "\tat shop.SumTest.adds(SumTest.java:9)\n[INFO] ------\n[INFO] BUILD FAILURE\n"
            + "[ERROR] Re-run Maven using the -X switch\n";

    assertThat(Excerpt.around("fault-seen-1", output))
        .endsWith(
            "fault-seen-1\n"
                + "AssertionFailedError: expected: <2> but was: <3>\n"
                + "\tat shop.SumTest.adds(SumTest.java:9)")
        .hasLineCount(7);
  }
}
