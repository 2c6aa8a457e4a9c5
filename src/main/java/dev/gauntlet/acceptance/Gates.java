package dev.gauntlet.acceptance;

import dev.gauntlet.acceptance.judge.Attestations;
import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.judge.Commands;
import dev.gauntlet.acceptance.judge.Critic;
import dev.gauntlet.acceptance.judge.Gate;
import dev.gauntlet.acceptance.suite.Bench;
import dev.gauntlet.acceptance.suite.ChangedGate;
import dev.gauntlet.acceptance.suite.CrapGate;
import dev.gauntlet.acceptance.suite.ProcedureGate;
import dev.gauntlet.acceptance.suite.SuiteGate;
import dev.gauntlet.result.Preview;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import java.util.List;
import java.util.Set;

/** The gates that decide every kind of criterion. */
public final class Gates {
  private Gates() {}

  /** {@code attested} are the ids that a person has vouched for. */
  public static List<Gate> of(
      Bench bench,
      Callers callers,
      OperatorSettings operator,
      RepositorySettings settings,
      Set<String> attested) {
    return List.of(
        new Commands(bench.sandbox(), bench::workspace, bench::caveats),
        new SuiteGate(bench),
        new ChangedGate(),
        new CrapGate(bench, operator.limits()),
        new ProcedureGate(bench, callers, operator.seatFor(Preview.AGENT)),
        new Attestations(attested),
        new Critic(callers, operator, settings));
  }
}
