package dev.gauntlet.checks.runner;

import dev.gauntlet.checks.discovery.Discovery;
import dev.gauntlet.checks.discovery.Step;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.git.GitException;
import dev.gauntlet.result.Check.Outcome;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Rung;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs a change's checks on its head, and tells its failures from flaky and older ones. */
public record Runner(
    Sandbox sandbox,
    Installation installation,
    String base,
    String head,
    List<String> touched,
    Consumer<String> progress) {
  private static final int MOST_STEPS = 20;
  private static final int NOT_FOUND = 127;

  /** One entry for each step, and one for each rung that has none. */
  public List<Checked> run(List<Step> steps) {
    var checked =
        new ArrayList<>(
            sandbox
                .whyUnavailable()
                .map(why -> skipped(steps, why))
                .orElseGet(() -> runAll(steps)));
    for (var rung : Rung.values()) {
      if (steps.stream().noneMatch(step -> step.rung() == rung)) {
        checked.add(
            Checked.notRun(
                new Step(rung, "", rung.word()),
                Outcome.NOT_APPLICABLE,
                "No separate command was found or set."));
      }
    }
    return List.copyOf(checked);
  }

  private List<Checked> runAll(List<Step> steps) {
    if (steps.isEmpty()) {
      return List.of();
    }
    var checked = new ArrayList<Checked>();
    try {
      installation.runs().forEach((step, run) -> checked.add(installed(step, run)));
      try (var workspace = installation.workspaceFor(head)) {
        while (checked.size() < Math.min(steps.size(), MOST_STEPS)) {
          var step = steps.get(checked.size());
          checked.add(heldUp(step, checked).orElseGet(() -> check(step, workspace, steps)));
        }
      }
      checked.addAll(
          skipped(
              steps.subList(checked.size(), steps.size()),
              "Only %d commands are run. Name those that matter under \"checks\"."
                  .formatted(MOST_STEPS)));
    } catch (GitException | UncheckedIOException e) {
      checked.addAll(
          skipped(
              steps.subList(checked.size(), steps.size()),
              "The workspace could not be set up: "
                  + Secrets.mask(String.valueOf(e.getMessage()))));
    }
    return checked;
  }

  private static Optional<Checked> heldUp(Step step, List<Checked> earlier) {
    return earlier.stream()
        .filter(each -> each.holdsUp(step))
        .findFirst()
        .map(obstacle ->
            Checked.notRun(
                step,
                Outcome.SKIPPED,
                "The %s did not pass.".formatted(obstacle.step().rung().word())));
  }

  private static Checked installed(Step step, Run run) {
    return run.passed()
        ? Checked.of(step, run, "Run on the base, with network.")
        : Checked.of(
            step,
            run,
            Outcome.SKIPPED,
            "It did not work on the base, so it says nothing about the change.");
  }

  private Checked check(Step step, Workspace workspace, List<Step> steps) {
    var once = Tested.by(() -> run("Running", step, workspace), workspace);
    var first = once.run();
    if (first.passed() || first.ending() == Run.Ending.NOT_STARTED) {
      return Checked.of(step, first, caveat());
    }
    if (Discovery.missesDependency(first.output(), touched)) {
      return Checked.of(
          step, first, Outcome.SKIPPED, "A dependency could not be resolved. " + caveat());
    }
    var twice = Tested.by(() -> run("Running again", step, workspace), workspace);
    var second = twice.run();
    if (second.passed()) {
      return Checked.of(step, second, "Flaky: it failed once, and then passed. " + caveat());
    }
    try (var before = installation.workspaceFor(base)) {
      steps.stream()
          .takeWhile(earlier -> !earlier.equals(step))
          .filter(earlier -> earlier.rung() == Rung.BUILD)
          .forEach(build -> run("Building the base", build, before));
      return compared(
          step, once, twice, Tested.by(() -> run("Running on the base", step, before), before));
    }
  }

  private Checked compared(Step step, Tested once, Tested twice, Tested onBase) {
    var run = twice.run();
    if (onBase.run().passed()) {
      return Checked.of(step, run, "It failed twice, and passes on the base. " + caveat())
          .asRegression();
    }
    if (onBase.run().ending() == Run.Ending.NOT_STARTED) {
      return Checked.of(
          step, run, "It failed twice, and was not run on the base. " + onBase.run().note());
    }
    if (onBase.run().status() == NOT_FOUND) {
      return Checked.of(step, run, Outcome.SKIPPED, "A program that it needs is not on the PATH.");
    }
    var broken = twice.brokenSince(onBase).stream().filter(once::fails).toList();
    if (!broken.isEmpty()) {
      return Checked.of(
              step,
              run,
              "It fails on the base too, but %s failed twice with the change and not without it: %s. %s"
                  .formatted(
                      Wording.count(broken.size(), "test"), Wording.some(broken, 10), caveat()))
          .asRegression();
    }
    var failed = twice.failed().stream().filter(once::fails).toList();
    return Checked.of(
        step,
        run,
        !failed.isEmpty() && failed.stream().allMatch(onBase::fails)
            ? "Already failing on the base, where each test that it names as failing fails too."
            : "Already failing on the base. Whether the change breaks more of it is not known, for"
                + " lack of test reports to compare.");
  }

  private String caveat() {
    var edited = Discovery.manifests(touched);
    return edited.isEmpty()
        ? ""
        : "The change edits %s, and the dependencies are the base's."
            .formatted(Wording.some(edited, 3));
  }

  private Run run(String doing, Step step, Workspace workspace) {
    progress.accept(doing + ": " + step.script());
    return sandbox.run(workspace, step.script(), Network.OFF);
  }

  private List<Checked> skipped(List<Step> steps, String why) {
    if (!steps.isEmpty()) {
      progress.accept(why);
    }
    return steps.stream().map(step -> Checked.notRun(step, Outcome.SKIPPED, why)).toList();
  }
}
