package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code /gauntlet} in a review thread. */
class ThreadsTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void theFocusIsTheThreadsPlaceAndText() {
    var pull = settled(change().draft());
    pull.reviewComment("ann", FILE, 1, "Another thread");
    pull.reviewComment("ann", FILE, 2, "What about an empty cart? Try " + LEAKED_KEY);
    IntStream.range(0, 7).forEach(i -> pull.reply("bob", "Reply " + i + " is long. ".repeat(500)));

    pull.reply(WRITER, "Good question.\r\n/gauntlet and refunds");

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls().getFirst().text())
        .contains(
            "and refunds",
            FILE + ", line 2",
            "an empty cart? Try [masked",
            "Reply 6",
            "Good question.")
        .doesNotContain("Another thread", LEAKED_KEY);
  }

  @Test
  void nothingComesFromAThreadOnAnIgnoredFile() {
    repository.commit("main", Map.of(SETTINGS, "ignore: [vault/**]\n"));
    var pull = settled(change().file("vault/recipe.py", "cumin = 3\n").draft());

    pull.reviewComment(WRITER, "vault/recipe.py", 1, "Why `cumin = 3`?\n/gauntlet");

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls().getFirst().text()).doesNotContain("cumin", "recipe");
  }
}
