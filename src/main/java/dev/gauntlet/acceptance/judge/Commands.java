package dev.gauntlet.acceptance.judge;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Settles a criterion by a command's exit status. Each runs on a copy that no other has touched.
 */
public record Commands(
    Sandbox sandbox, Function<Change, Workspace> workspaces, Function<Change, List<String>> caveats)
    implements OneByOneGate {

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Run;
  }

  @Override
  public Optional<String> obstacle(Proof proof) {
    return sandbox.whyUnavailable();
  }

  @Override
  public Rulings judge(Criterion criterion, Change candidate) {
    var command = ((Proof.Run) criterion.proof()).command();
    try (var workspace = workspaces.apply(candidate)) {
      var run = sandbox.run(workspace, command, Network.OFF);
      var shown = Secrets.mask(command);
      var ending =
          run.ending() == Run.Ending.EXITED
              ? "exited with status " + run.status()
              : "did not end by itself: " + run.note();
      var evidence =
          Stream.of(
                  Wording.sentence("`%s` at %s %s".formatted(shown, candidate.head(), ending)),
                  run.tail().stripTrailing())
              .filter(line -> !line.isEmpty())
              .toList();
      return new Rulings(
          List.of(
              run.ending() == Run.Ending.NOT_STARTED
                  ? criterion.unverified(run.note())
                  : criterion.ruled(
                      run.passed() ? Acceptance.Outcome.PASS : Acceptance.Outcome.FAIL, evidence)),
          List.of(run.asCheck(shown, "at " + candidate.head())),
          caveats.apply(candidate));
    }
  }
}
