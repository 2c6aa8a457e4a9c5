package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.result.Finding;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a later push costs, and how it shows what was said before. */
class PushesTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    raiseABlocker();
    start();
  }

  @Test
  void aRebaseGetsItsOwnRunWithNoModelCallAndAFullReviewReadsAfresh() {
    var pull = settled(change());
    var calls = model.calls().size();
    repository.commit("main", Map.of("later.txt", "Later.\n"));

    pull.forcePush(Map.of(FILE, CODE));

    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(pull.checkRuns())
        .hasSize(2)
        .allMatch(run -> run.title().startsWith("Changes requested"));
    assertThat(model.calls()).hasSize(calls);

    pass(Duration.ofSeconds(1));
    pull.comment(WRITER, "/gauntlet full");
    assertThat(saved(pull).usage().rememberedFiles()).isZero();
  }

  @Test
  void aFindingThatMovedIsNotNew() {
    var pull = change().open();
    var first = saved(pull).findings().getFirst();

    pull.push(Map.of(FILE, "# More.\n".repeat(5) + CODE));

    assertThat(saved(pull).findings())
        .extracting(Finding::findingId, Finding::line, Finding::state)
        .containsExactly(tuple(first.findingId(), first.line() + 5, Finding.State.OPEN));
  }
}
