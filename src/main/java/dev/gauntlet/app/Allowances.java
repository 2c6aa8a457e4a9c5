package dev.gauntlet.app;

import dev.gauntlet.model.Answer;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.settings.Route;
import dev.gauntlet.store.Spending;

/** What an installation may spend on a review, whose calls are also counted in the metrics. */
public record Allowances(Spending spending, Meters meters) {
  Allowance of(long installationId, boolean outsider) {
    var budget = spending.of(installationId, outsider);
    return new Allowance() {
      @Override
      public Grant reserve(long tokens) throws InterruptedException {
        return budget.reserve(tokens);
      }

      @Override
      public void answered(Route route, Answer<?> answer) {
        meters.modelAnswered(route, answer);
      }
    };
  }
}
