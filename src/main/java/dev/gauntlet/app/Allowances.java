package dev.gauntlet.app;

import dev.gauntlet.model.Answer;
import dev.gauntlet.model.Tokens;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.settings.Route;
import dev.gauntlet.store.Runs;
import dev.gauntlet.store.Spending;

/**
 * What an installation may spend on a review, whose calls also count in the metrics and for its
 * run.
 */
public record Allowances(Spending spending, Meters meters, Runs runs) {
  Allowance of(long installationId, String run, boolean outsider) {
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

      @Override
      public void used(Route route, Tokens tokens) {
        if (!tokens.equals(Tokens.NONE)) {
          runs.addCall(
              run,
              tokens.input() + tokens.output(),
              route
                  .price()
                  .map(price -> price.of(tokens.input(), tokens.cached(), tokens.output())));
        }
      }
    };
  }
}
