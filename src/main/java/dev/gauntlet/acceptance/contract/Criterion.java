package dev.gauntlet.acceptance.contract;

import dev.gauntlet.result.Acceptance;
import java.util.List;

public record Criterion(String id, String outcome, boolean mandatory, Proof proof) {

  public Acceptance.Ruling ruled(Acceptance.Outcome result, List<String> evidence) {
    return new Acceptance.Ruling(id, outcome, mandatory, result, evidence);
  }

  public Acceptance.Ruling unverified(String why) {
    return ruled(Acceptance.Outcome.UNVERIFIED, List.of(why));
  }
}
