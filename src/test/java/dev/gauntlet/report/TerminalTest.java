package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTest {
  private static final String REPORT =
      """
      # Changes requested: 1 blocker

      See `src/a/very/long/path/Cart.java:12` and &#27;[2J the **rest** of it.

      ```diff
      -a line that is longer than the terminal
      ```
      """;

  @Test
  void wrapsProseButNeitherCodeNorAPlace() {
    assertThat(new Terminal(30, false).show(REPORT))
        .isEqualTo(
            """
            Changes requested: 1 blocker

            See
            src/a/very/long/path/Cart.java:12
            and ⟨U+001B⟩[2J the rest of
            it.

                -a line that is longer than the terminal
            """);
  }

  @Test
  void coloursTheVerdictAndTheDiff() {
    assertThat(new Terminal(80, true).show(REPORT))
        .contains("\033[1;31mChanges requested", "\033[31m-a line")
        .doesNotContain("\033[2J");
  }
}
