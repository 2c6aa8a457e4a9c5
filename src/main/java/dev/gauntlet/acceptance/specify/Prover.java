package dev.gauntlet.acceptance.specify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.suite.Bench;
import dev.gauntlet.acceptance.suite.Probes;
import dev.gauntlet.acceptance.suite.Results;
import dev.gauntlet.acceptance.suite.Stage;
import dev.gauntlet.acceptance.suite.Trial;
import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs every command of a harness in throwaway copies of the default branch. Its methods throw
 * {@link Halt}.
 */
record Prover(Bench bench, Change branch, Consumer<String> progress) {

  /**
   * {@code harness} has the startup that was measured; {@code commands} tell what each run showed.
   */
  record Proven(Harness harness, Results.Reported baseline, List<Proposal.Line> commands) {}

  /** No proposal could mend a failure here, so it comes first. */
  List<Proposal.Line> install(List<String> sourcePaths) {
    return bench.installed(branch, sourcePaths).entrySet().stream()
        .map(install -> {
          var command = install.getKey().script();
          require(install.getValue(), "The install", command);
          return new Proposal.Line(
              "install", command, "passed in " + seconds(install.getValue().duration().toMillis()));
        })
        .toList();
  }

  Proven prove(Harness harness) {
    var lines = new ArrayList<>(install(harness.sourcePaths()));
    var tested = test(harness);
    var baseline =
        green(tested)
            .orElseThrow(
                () -> failed("The acceptance run", harness.acceptance().run(), whyRed(tested)));
    Stream.of(
            new Proposal.Line("setup", harness.setup(), "passed"),
            new Proposal.Line("build", harness.build(), "passed"),
            new Proposal.Line(
                "acceptance",
                harness.acceptance().run(),
                "%,d passed, 0 failed, %,d skipped; report in %s"
                    .formatted(
                        baseline.with(TestCase.Status.PASSED).size(),
                        baseline.with(TestCase.Status.SKIPPED).size(),
                        harness.acceptance().output())),
            new Proposal.Line("teardown", harness.teardown(), "passed"))
        .filter(line -> !line.code().isBlank())
        .forEach(lines::add);
    var coverage = harness.coverage();
    lines.add(
        coverage != null
            ? cover(harness, coverage)
            : Proposal.Line.of("no coverage declared, so crap will collect nothing"));
    var serve = harness.serve();
    if (serve == null) {
      lines.add(Proposal.Line.of("no server declared"));
      return new Proven(harness, baseline, lines);
    }
    var startup = serve(harness, List.of());
    lines.add(
        new Proposal.Line(
            "serve",
            serve.run(),
            "%s answered after %s".formatted(String.join(", ", serve.probes()), seconds(startup))));
    return new Proven(
        harness.serving(new Harness.Serve(serve.run(), serve.url(), serve.ready(), startup)),
        baseline,
        lines);
  }

  /** Gives the milliseconds that the server took to be ready. */
  long serve(Harness harness, List<String> addresses) {
    var serve = requireNonNull(harness.serve());
    progress.accept("Proving the server: " + serve.run());
    try (var stage = stage(harness)) {
      require(Probes.run(stage, addresses), "The server", serve.run());
      return Probes.startupMillis(stage);
    }
  }

  /** A proof can show that a path is needed, and never that it is not. */
  List<Proposal.Line> dropEachCarried(Harness harness) {
    return harness.carry().stream()
        .map(path -> {
          progress.accept("Trying without " + path);
          var without =
              harness.carrying(
                  harness.carry().stream().filter(other -> !other.equals(path)).toList());
          return new Proposal.Line(
              "",
              path,
              green(test(without)).isEmpty()
                  ? "needed: the acceptance run is red without it"
                  : without.serve() != null && !isReady(without)
                      ? "needed: serve.ready is red without it"
                      : "kept on your word: nothing is red without it");
        })
        .toList();
  }

  private boolean isReady(Harness harness) {
    try (var stage = stage(harness)) {
      return Probes.run(stage, List.of()).passed();
    }
  }

  private Stage.Tested test(Harness harness) {
    progress.accept("Proving the tests: " + harness.acceptance().run());
    try (var stage = stage(harness)) {
      return stage.test("on the default branch", branch.repository().paths(branch.head()), true);
    }
  }

  private static Optional<Results.Reported> green(Stage.Tested tested) {
    return tested.results() instanceof Results.Reported report
            && report.with(TestCase.Status.FAILED).isEmpty()
            && tested.check().result() == Check.Outcome.PASS
        ? Optional.of(report)
        : Optional.empty();
  }

  private static List<String> whyRed(Stage.Tested tested) {
    if (!(tested.results() instanceof Results.Reported report)) {
      return tested.results().lack().reversed();
    }
    var failed = report.with(TestCase.Status.FAILED);
    if (failed.isEmpty()) {
      return List.of(
          "No test failed, but it exited with status " + tested.check().exitCode() + ".",
          requireNonNullElse(tested.check().outputTail(), ""));
    }
    var summary = Wording.count(failed.size(), "test") + " failed on the default branch.";
    return Stream.concat(Stream.of(summary), Trial.messages(failed)).toList();
  }

  private Proposal.Line cover(Harness harness, Harness.Instrumented coverage) {
    progress.accept("Proving the coverage: " + coverage.run());
    try (var stage = stage(harness)) {
      require(
          stage.run(coverage.run(), coverage.output(), true), "The coverage run", coverage.run());
      var measured = stage.measured(branch.repository(), branch.head());
      return new Proposal.Line(
          "coverage",
          coverage.run(),
          "%s names %s"
              .formatted(coverage.output(), Wording.count(measured.size(), "source file")));
    } catch (ReportException e) {
      throw failed("The coverage run", coverage.run(), List.of(String.valueOf(e.getMessage())));
    }
  }

  private Stage stage(Harness harness) {
    return bench.stage(harness, branch, branch.head());
  }

  private static void require(Run run, String what, String command) {
    if (!run.passed()) {
      throw failed(
          what,
          command,
          List.of(
              Stage.mishap(run).orElse("It exited with status " + run.status()) + ".", run.tail()));
    }
  }

  private static Halt failed(String what, String command, List<String> observed) {
    return new Halt(
        Proposal.Status.BLOCKED,
        "%s is not green in a fresh copy of the default branch: %s".formatted(what, command),
        observed,
        "Make it pass there, without network. If it needs an ignored file, name that with --carry"
            + " PATH.");
  }

  private static String seconds(long millis) {
    return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }
}
