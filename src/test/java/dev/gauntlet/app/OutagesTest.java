package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutagesTest extends AppScenario {
  @BeforeEach
  void startTheAppWithItsModelDown() {
    takeModelDown();
    start();
  }

  @Test
  void theSameRunIsUpdatedOnceTheModelIsBackEvenAfterARestart() {
    var pull = settled(change().draft());
    pull.comment(WRITER, "/gauntlet the rounding");
    assertThat(onlyRun(pull).summary()).contains("tries again in 30 seconds");
    model.answer(Answers.raising());
    stop();
    start();

    pass(Duration.ofSeconds(29));
    assertThat(onlyRun(pull).title()).startsWith("Not reviewed");
    pass(Duration.ofSeconds(1));

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(saved(pull).notices()).isEmpty();
    assertThat(model.calls().getLast().text()).contains("the rounding");
  }

  @Test
  void fiveRetriesComeEverMoreRarely() {
    var pull = settled(change());
    var callsOfOneTry = model.calls().size();

    pass(Duration.ofSeconds(30));
    for (var minutes : List.of(2, 8, 32, 128)) {
      assertThat(saved(pull).notices()).singleElement().asString().contains(minutes + " minutes");
      pass(Duration.ofMinutes(minutes));
    }
    pass(Duration.ofDays(9));

    assertThat(model.calls()).hasSize(6 * callsOfOneTry);
    assertThat(onlyRun(pull).summary()).contains("through 5 retries");
  }

  @Test
  void aLaterReviewMakesTheRetryNeedless() {
    var pull = settled(change());
    model.answer(Answers.raising());
    pull.comment(WRITER, "/gauntlet");
    settle();
    var writes = gitHub.writes().size();

    pass(Duration.ofSeconds(30));

    assertThat(gitHub.writes()).hasSize(writes);
  }

  @Test
  void aRetryThatIsSupersededLeavesItsRunAsItWas() {
    var pull = settled(change());
    var calls = model.calls().size();
    var gate = holdModel();
    Thread.startVirtualThread(() -> pass(Duration.ofSeconds(30)));
    await(() -> model.calls().size() > calls);

    pull.push(Map.of(FILE, CODE + "total([1])\n"));
    await(() -> pull.checkRuns().size() == 2);
    gate.complete(null);
    pass(Duration.ofHours(1));

    assertThat(pull.checkRuns())
        .extracting(run -> run.title().split("[: ]", 2)[0])
        .containsExactly("Not", "No");
    assertThat(model.calls()).hasSize(calls + 2);
  }
}
