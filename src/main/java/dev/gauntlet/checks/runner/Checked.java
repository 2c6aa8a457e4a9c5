package dev.gauntlet.checks.runner;

import dev.gauntlet.checks.discovery.Step;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.result.Check;
import dev.gauntlet.settings.Rung;
import org.jspecify.annotations.Nullable;

/**
 * What became of a step.
 *
 * @param regressed whether it, or one of its tests, failed twice on the head and not on the base
 */
public record Checked(Step step, Check check, boolean regressed) {

  static Checked notRun(Step step, Check.Outcome outcome, String why) {
    return new Checked(
        step,
        new Check(step.command(), outcome, Check.Source.RUNNER, why, cwd(step), null, null, null),
        false);
  }

  static Checked of(Step step, Run run, String note) {
    return of(step, run, run.outcome(), note);
  }

  static Checked of(Step step, Run run, Check.Outcome outcome, String note) {
    if (run.ending() == Run.Ending.NOT_STARTED) {
      return notRun(step, outcome, run.note());
    }
    var notes = (run.note() + " " + note).strip();
    return new Checked(
        step,
        new Check(
            step.command(),
            outcome,
            Check.Source.RUNNER,
            notes.isEmpty() ? null : notes,
            cwd(step),
            run.status(),
            run.duration().toMillis(),
            run.tail()),
        false);
  }

  Checked asRegression() {
    return new Checked(step, check, true);
  }

  /** Whether later steps in its folder lack what it should have made. */
  boolean holdsUp(Step later) {
    return check.result() != Check.Outcome.PASS
        && (step.rung() == Rung.INSTALL || (step.rung() == Rung.BUILD && regressed))
        && step.folder().equals(later.folder());
  }

  private static @Nullable String cwd(Step step) {
    return step.folder().isEmpty() ? null : step.folder();
  }
}
