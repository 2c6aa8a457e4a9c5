package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlashCommandTest {
  @ParameterizedTest
  @CsvSource({
    "/gauntlet, false, ''",
    "/Gauntlet FULL, true, ''",
    "/gauntlet full the locks, true, the locks",
    "/gauntlet fully typed, false, fully typed",
    "'Fixed.\r\n/gauntlet the café\r\nThanks', false, the café"
  })
  void readsDepthAndFocus(String comment, boolean full, String focus) {
    assertThat(SlashCommand.in(comment)).contains(new SlashCommand(full, focus));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> /gauntlet",
        "```\n/gauntlet\n```",
        "    /gauntlet",
        "`/gauntlet`",
        "- /gauntlet",
        "<!--\n/gauntlet\n-->",
        "Try /gauntlet",
        "/gauntlets"
      })
  void aMentionIsNoCommand(String comment) {
    assertThat(SlashCommand.in(comment)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {">", "*", "![", "- "})
  void survivesTheDeepestNestingThatACommentCanHold(String opener) {
    var nested = opener.repeat(16_000) + "x" + opener.replace("![", "]()").repeat(10_000);

    assertThat(SlashCommand.in("/gauntlet\n\n" + nested)).isPresent();
  }
}
