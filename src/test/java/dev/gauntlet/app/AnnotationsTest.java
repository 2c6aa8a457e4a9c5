package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnnotationsTest extends AppScenario {
  private static final String CONFLICT =
      "<".repeat(7) + " ours\na\n" + "=".repeat(7) + "\nb\n" + ">".repeat(7) + " theirs\n";

  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void theyAreOffUnlessAskedFor() {
    raiseABlocker();

    assertThat(onlyRun(change().open()).annotations()).isEmpty();
  }

  @Test
  void noneIsSentTwiceThoughAnswersAreLostAndOneIsDeclined() {
    repository.commit("main", Map.of(SETTINGS, "annotations: true\n"));
    var change = repository.pullRequest();
    IntStream.range(0, 120).forEach(i -> change.file("part" + i + ".txt", CONFLICT + i + "\n"));
    gitHub.loseAnswer("PATCH", ".*");
    gitHub.loseAnswer("PATCH", ".*");

    var pull = settled(change);
    pull.comment(WRITER, "/gauntlet decline " + saved(pull).findings().getFirst().findingId());

    assertThat(onlyRun(pull).annotations()).hasSize(120).doesNotHaveDuplicates();
  }

  @Test
  void aRetryAddsOnlyWhatIsNew() {
    repository.commit("main", Map.of(SETTINGS, "annotations: true\n"));
    takeModelDown();
    var pull = change().file("notes.txt", CONFLICT).open();
    assertThat(onlyRun(pull).annotations()).hasSize(1);

    raiseABlocker();
    pass(Duration.ofSeconds(30));

    assertThat(onlyRun(pull).annotations())
        .extracting(note -> note.get("path").asText() + ":" + note.get("start_line"))
        .containsExactly("notes.txt:1", FILE + ":2");
  }

  @Test
  void refusedOnesDoNotCostTheReport() {
    repository.commit("main", Map.of(SETTINGS, "annotations: true\n"));
    raiseABlocker();
    gitHub.fail("PATCH", ".*", 422, 1);

    assertThat(onlyRun(change().open()).summary()).contains("Only one price counts");
  }
}
