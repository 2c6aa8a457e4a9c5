package dev.gauntlet.cli;

import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options of the verbs that put one change through the pipeline, and all that follows from
 * them.
 */
final class ChangeOptions {
  @Parameters(
      arity = "0..1",
      paramLabel = "TARGET",
      description = "A pull request's number or URL, or A..B. Default: this branch.")
  private @Nullable String target;

  @Option(
      names = "--base",
      paramLabel = "REF",
      description = "What this branch is compared with. Default: the default branch.")
  private @Nullable String base;

  @Option(
      names = "--depth",
      paramLabel = "smallest|full",
      description = "The smallest panel for the change, or every reviewer.")
  private @Nullable Depth depth;

  @Option(names = "--focus", paramLabel = "TEXT", description = "What reviewers look at first.")
  private String focus = "";

  @Option(names = "--fresh", description = "Reads every file again, whatever is remembered.")
  private boolean fresh;

  @Option(
      names = "--plan",
      description = "Shows scope, seats and estimated tokens, and calls no model.")
  private boolean planOnly;

  @Option(
      names = "--format",
      paramLabel = "markdown|json|sarif",
      description = "The form of the output. Default: markdown.")
  private Format format = Format.MARKDOWN;

  @Option(names = "--out", paramLabel = "DIR", description = "Also writes every format there.")
  private @Nullable Path out;

  /** What a verb has to work with. {@code memories} gives the change's memory under a name. */
  record Job(
      Change change,
      Plan plan,
      OperatorSettings operator,
      Function<String, Memory> memories,
      boolean planOnly) {}

  /** Whether the user named the change or its base. */
  boolean namesTheChange() {
    return target != null || base != null;
  }

  /** Opens the target, shows what {@code verb} makes of it, and returns the exit status. */
  int run(Shell shell, Function<Job, Outcome> verb) {
    if (planOnly && format == Format.SARIF) {
      throw new TargetException(
          "A plan has no findings to put in SARIF. Use --format markdown or json with --plan");
    }
    var operator = OperatorSettings.from(shell.environment());
    try (var opened = open(shell, operator);
        var memory = new LocalMemory(operator, shell)) {
      var plan =
          new Plan(
              opened.settings(),
              Objects.requireNonNullElse(depth, opened.settings().depth()),
              focus);
      var folder = Optional.ofNullable(out).map(shell.folder()::resolve).map(OutFolder::create);
      var outcome =
          outcomeOf(
              verb,
              new Job(
                  opened.change(),
                  plan,
                  operator,
                  name -> memory.of(opened, name, fresh || depth == Depth.FULL),
                  planOnly));
      shell.out().print(outcome.as(format));
      shell.out().flush();
      folder.ifPresent(records -> records.write(outcome));
      return outcome.status();
    }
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

  private Target open(Shell shell, OperatorSettings operator) {
    if (target != null && base != null) {
      throw new TargetException(
          "--base is for this branch alone: a pull request or a range has its own. Leave out one of"
              + " the two");
    }
    var named = Optional.ofNullable(target);
    return named
        .flatMap(text -> PullRequestName.in(text, shell.folder(), operator.gitHub()))
        .map(pull -> pull.open(operator, shell.environment()))
        .orElseGet(() ->
            LocalTargets.open(
                shell.folder(), named, Optional.ofNullable(base), operator.defaults()));
  }
}
