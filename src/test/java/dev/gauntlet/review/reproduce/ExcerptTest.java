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
            + """
            \tat shop.SumTest.adds(SumTest.java:9)
            [INFO] ------
            [INFO] BUILD FAILURE
            [ERROR] Re-run Maven using the -X switch
            """;

    assertThat(Excerpt.around("fault-seen-1", output))
        .contains("fault-seen-1\nAssertionFailedError: expected: <2> but was: <3>\n\tat shop")
        .endsWith("(SumTest.java:9)")
        .hasLineCount(25);
  }

  @Test
  void showsAFailureThatCameBeforeABufferedMark() {
    var output =
        """
        AssertionError: -1 != 3

        -----
        Ran 1 test

        FAILED (failures=1)
        fault-seen-1\
        """;

    assertThat(Excerpt.around("fault-seen-1", output)).isEqualTo(output);
  }
}
