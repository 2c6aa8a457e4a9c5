package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import org.junit.jupiter.api.Test;

class ChallengeCommentTest extends AppScenario {

  private String challenged(ObjectNode finding) {
    start();
    var pull = settled(change());
    model.answer(call -> {
      var reading = Answers.reading(Answers.files(call), finding);
      reading
          .putArray("observations")
          .addObject()
          .put("subject", "Prices are summed")
          .put("seen", "Line 2 takes the first, @owner");
      return Answers.isVerification(call) ? Answers.raising().apply(call) : Reply.json(reading);
    });

    pull.comment(WRITER, "/gauntlet challenge long carts");
    settle();

    assertThat(pull.checkRuns())
        .extracting(CheckRun::name)
        .containsExactly("Gauntlet", "Gauntlet challenge");
    assertThat(pull.checkRuns().getFirst().summary()).doesNotContain("load-bearing");
    return pull.checkRuns().getLast().summary();
  }

  private static ObjectNode blocker() {
    return Answers.finding("P1", "Only one price counts", FILE, "return prices[0]");
  }

  @Test
  void itsOwnCheckRunOpensWithTheClaims() {
    assertThat(challenged(blocker().put("reasoning", "From the focus: two prices.")))
        .startsWith("Load-bearing claims")
        .containsSubsequence(
            "- Claim: Prices are summed. Observed: Line 2 takes the first, `@owner`.",
            "The focus surfaced f-",
            "Only one price counts");
    assertThat(model.calls().get(1).text()).contains("You challenge work", "\"long carts\"");
  }

  @Test
  void theClaimsGiveNoWithheldConcernAway() {
    repository.makePublic();
    assertThat(challenged(blocker().put("security", true).put("surface", "adjacent")))
        .startsWith("The load-bearing claims are withheld")
        .doesNotContain("takes the first");
  }
}
