package dev.gauntlet.cli;

import dev.gauntlet.acceptance.contract.Findings;
import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.report.Audience;
import dev.gauntlet.report.Formats;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.evidence.Inquiry;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.preview.Previews;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options of the verbs that put one change through the pipeline, and all that follows from
 * them.
 */
final class ChangeOptions {
  @Mixin private final TargetOptions target = new TargetOptions();

  @Option(
      names = "--depth",
      paramLabel = "smallest|full",
      completionCandidates = DepthNames.class,
      description = "The smallest panel for the change, or every reviewer.")
  private @Nullable Depth depth;

  @Option(names = "--focus", paramLabel = "TEXT", description = "What reviewers look at first.")
  private String focus = "";

  @Option(
      names = "--coverage",
      paramLabel = "FILE",
      description = "A coverage report, to find added lines that no test runs. Repeatable.")
  private List<String> coverage = new ArrayList<>();

  @Option(names = "--fresh", description = "Reads every file again, whatever is remembered.")
  private boolean fresh;

  @Option(
      names = "--plan",
      description = "Shows scope, seats and estimated tokens, and calls no model.")
  private boolean planOnly;

  @Mixin private final RunnerOptions runner = new RunnerOptions();
  @Mixin private final Producing producing = new Producing();
  @Mixin private final Output output = new Output();

  /** What a verb has to work with. {@code memories} gives the change's memory under a name. */
  record Job(
      Change change,
      Plan plan,
      OperatorSettings operator,
      Function<String, Memory> memories,
      Inquiry inquiry,
      Optional<Previews> previews,
      Optional<Sandbox> sandbox,
      boolean planOnly) {

    /** With a walk through the preview, if the change is a pull request. */
    Result withPreview(Result result, Review review, Consumer<String> progress) {
      return previews.map(it -> review.walk(result, it, progress)).orElse(result);
    }

    /** With what CI and coverage show. */
    Result withEvidence(Result result, String verb) {
      return inquiry.addTo(
          result, memories.apply(verb), plan.settings(), Inquiry.Uncovered.in(verb));
    }
  }

  boolean namesTheChange() {
    return target.areGiven();
  }

  /** Opens the target, shows what {@code verb} makes of it, and returns the exit status. */
  int run(Shell shell, Function<Job, Outcome> verb) {
    if (planOnly && !output.isIn(Formats.MARKDOWN, Formats.JSON, Formats.PUBLIC)) {
      throw new TargetException(
          "A plan has no findings. Use --format markdown or json with --plan");
    }
    var operator = OperatorSettings.from(shell.environment());
    try (var memory = new LocalMemory(operator, shell);
        var opened = target.open(operator, shell);
        var inquiry = inquire(opened, operator, shell)) {
      var plan =
          new Plan(
              opened.settings(),
              Objects.requireNonNullElse(depth, opened.settings().depth()),
              focus);
      var job =
          new Job(
              opened.change(),
              plan,
              operator,
              name -> memory.of(opened, name, fresh || depth == Depth.FULL),
              inquiry,
              opened
                  .deployments()
                  .map(deployments ->
                      new Previews(
                          deployments,
                          Sandbox.of(operator, shell.environment()),
                          output.folder(shell).orElse(operator.data()))),
              runner.forVerifying(operator, shell),
              planOnly);
      return output.deliver(shell, () -> outcomeOf(verb, job));
    }
  }

  /** The result or, with a producer, that of a loop which fixes its {@code accepted} findings. */
  Outcome conclude(Result result, Predicate<Finding> accepted, Job job, Shell shell) {
    var toFix = result.findings().stream().filter(accepted.and(Finding::stands)).toList();
    if (!producing.isAskedFor()) {
      return Outcome.of(result);
    }
    var obstacle = obstacleToFixing(toFix, result);
    if (obstacle.isPresent()) {
      shell.err().println("The producer was not run, since " + obstacle.get() + ".");
      return Outcome.of(result);
    }
    try (var bench =
        Contracts.bench(runner.sandbox(job.operator, shell), job.plan.settings(), shell)) {
      return producing.loop(
          Findings.asContract(toFix),
          job.change,
          Contracts.acceptor(job.operator, job.plan.settings(), bench, Set.of()),
          output.folder(shell),
          job.operator,
          shell);
    }
  }

  private Optional<String> obstacleToFixing(List<Finding> toFix, Result result) {
    // A loop that ended Verified would hide what the review left out.
    if (!result.gaps().isEmpty()) {
      return Optional.of("the review is incomplete");
    }
    if (output.isIn(Formats.PUBLIC) && !toFix.stream().allMatch(Audience.ANYONE::maySee)) {
      return Optional.of("a loop's report would show what --format public withholds");
    }
    return toFix.isEmpty() ? Optional.of("there is nothing to fix") : Optional.empty();
  }

  /** A report that cannot be used is refused now, before any model is paid. */
  private Inquiry inquire(Target opened, OperatorSettings operator, Shell shell) {
    var change = opened.change();
    var given = new LineCoverage(change.repository(), change.head());
    coverage.forEach(file -> given.add(ReportFile.read(file, shell.folder().resolve(file))));
    return new Inquiry(
        change,
        operator.limits(),
        opened.ci().filter(_ -> !planOnly),
        Optional.of(given).filter(_ -> !coverage.isEmpty()));
  }

  private static Outcome outcomeOf(Function<Job, Outcome> verb, Job job) {
    try {
      return verb.apply(job);
    } catch (TooLargeException e) {
      return Outcome.of(
          Result.notReviewed(
              job.change.base(), job.change.head(), Objects.requireNonNull(e.getMessage())));
    }
  }

  static final class DepthNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Depth.values())
          .map(depth -> depth.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }
}
