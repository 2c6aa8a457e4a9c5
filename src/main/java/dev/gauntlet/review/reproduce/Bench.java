package dev.gauntlet.review.reproduce;

import dev.gauntlet.checks.runner.Installation;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.result.Reproduction.Outcome;
import dev.gauntlet.review.change.Change;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a model's test, and decides by code what it showed.
 *
 * @param withheld files that reach no model, and so are not there for its test to print
 */
record Bench(Sandbox sandbox, Installation installation, Change change, List<String> withheld) {

  record Trial(Outcome outcome, String note, @Nullable String output) {}

  private record Sighting(Run run, boolean marked, String shown) {
    boolean sawFault() {
      return marked && run.ending() == Run.Ending.EXITED && !run.passed();
    }
  }

  /** {@code againstBase}: whether the fault must be absent from the base. */
  Trial run(Script script, boolean againstBase) {
    var head = run(script, change.head());
    var output = head.shown;
    if (!head.sawFault()) {
      return head.run.passed() && !head.marked
          ? new Trial(Outcome.PASSED, "The test passed.", output)
          : new Trial(Outcome.NOT_SHOWN, whyNot(head.run), output);
    }
    var base = againstBase ? Optional.of(run(script, change.base())) : Optional.<Sighting>empty();
    if (base.filter(it -> it.marked || it.run.ending() != Run.Ending.EXITED).isPresent()) {
      return new Trial(
          Outcome.NOT_SHOWN,
          base.get().marked
              ? "The test fails in the same way on the base."
              : "On the base: " + base.get().run.note(),
          output);
    }
    if (!run(script, change.head()).sawFault()) {
      return new Trial(Outcome.NOT_SHOWN, "The test saw the fault only once in two runs.", output);
    }
    var contrast =
        base.map(it ->
                it.run.passed()
                    ? ", and passes on the base"
                    : ". On the base it fails for another reason, as a test of new code does")
            .orElse("");
    return new Trial(
        Outcome.SHOWN, "The test failed twice for the stated reason" + contrast + ".", output);
  }

  private static String whyNot(Run run) {
    if (run.ending() != Run.Ending.EXITED) {
      return run.note();
    }
    return run.passed()
        ? "The test printed the mark, and yet passed."
        : "The test failed without the mark: it did not build, or failed for another reason.";
  }

  /** Each run has a fresh copy, so that none can tell which it is from what another left. */
  private Sighting run(Script script, String tree) {
    var mark = "fault-seen-" + new SecureRandom().nextInt(10_000_000, 100_000_000);
    try (var workspace = installation.workspaceFor(tree)) {
      withheld.forEach(workspace.files()::delete);
      workspace.files().write(script.path(), script.test());
      var run =
          sandbox.run(
              workspace,
              "export %s=%s; %s".formatted(Script.MARK, mark, script.command()),
              Network.OFF);
      var marked = run.output().contains(mark);
      return new Sighting(run, marked, marked ? Excerpt.around(mark, run.output()) : run.tail());
    }
  }
}
