package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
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
    assertThat(SlashCommands.in(comment))
        .containsExactly(new SlashCommand.Review(Verb.REVIEW, full, focus));
  }

  @ParameterizedTest
  @CsvSource({
    "/gauntlet decline a1b2, a1b2, ''",
    "'  /GAUNTLET \t Decline\u00a0 `A1b2`  it is   meant\r\n', A1b2, it is   meant",
    "'/gauntlet decline a1b2: see `total`', a1b2, see `total`",
    "'/gauntlet decline ``a1b2``, by design', a1b2, by design",
    "'/gauntlet decline ', '', ''"
  })
  void readsADecline(String comment, String id, String reason) {
    assertThat(SlashCommands.in(comment)).containsExactly(new SlashCommand.Decline(id, reason));
  }

  @Test
  void aCommentHoldsSeveralDeclinesAndOneReview() {
    assertThat(
            SlashCommands.in(
                String.join(
                    "\r\n",
                    "/gauntlet declined cards",
                    "/gauntlet decline a",
                    "/gauntlet decline b no",
                    "/gauntlet full")))
        .containsExactly(
            new SlashCommand.Decline("a", ""),
            new SlashCommand.Decline("b", "no"),
            new SlashCommand.Review(Verb.REVIEW, false, "declined cards"));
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
    assertThat(SlashCommands.in(comment)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {">", "*", "![", "- "})
  void survivesTheDeepestNestingThatACommentCanHold(String opener) {
    var nested = opener.repeat(16_000) + "x" + opener.replace("![", "]()").repeat(10_000);

    assertThat(SlashCommands.in("/gauntlet\n\n" + nested)).hasSize(1);
  }
}
