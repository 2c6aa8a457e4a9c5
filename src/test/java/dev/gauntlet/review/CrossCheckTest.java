package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrossCheckTest extends Scenario {

  @Test
  void theVerifierHoldsWhatAnotherReviewerRuledOutAgainstTheCode() {
    changeCart();
    repository.commit("Change");
    var reason = "Ruled out by spec-assessor: line 2 fills the list.";
    model.answer(call -> {
      if (Answers.isVerification(call)) {
        return Answers.droppingTheLast(Answers.candidates(call), reason, "");
      }
      var reading = Answers.reading(List.of(CART));
      if (call.text().contains("You are the correctness-auditor")) {
        reading.withArray("findings").add(Answers.finding("P1", "No items", CART, BUG));
        reading
            .putArray("observations")
            .addObject()
            .put("subject", "Its own word")
            .put("seen", "Fine");
      } else if (call.text().contains("You are the spec-assessor")) {
        reading
            .putArray("observations")
            .addObject()
            .put("subject", "An empty cart")
            .put("seen", "Never empty");
      }
      return Reply.json(reading);
    });
    var observing =
        new Procedure() {
          @Override
          public boolean wantsObservations() {
            return true;
          }
        };
    var operator = OperatorSettings.from(new Environment(variables));

    try (var git = Checkout.at(repository.folder()).repository()) {
      var plan = new Plan(operator.defaults(), Depth.FULL, "");
      var result =
          new Review(
                  new Change(git, "main", "main", "change", ""),
                  observing,
                  plan,
                  operator,
                  Memory.NONE,
                  Allowance.UNLIMITED)
              .run(_ -> {});

      assertThat(result.suppressions()).extracting(Suppression::reason).containsExactly(reason);
    }
    assertThat(model.calls().getLast().text())
        .contains("spec-assessor on \"An empty cart\": \"Never empty\"")
        .doesNotContain("Its own word");
  }
}
