package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "review",
    description = "Reviews a pull request, a range, or this branch with its uncommitted work.",
    sortOptions = false)
final class ReviewCommand implements Callable<Integer> {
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
      description = "The smallest panel for the risks, or every persona.")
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

  private final Shell shell;

  ReviewCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    if (planOnly && format == Format.SARIF) {
      throw new TargetException(
          "A plan has no findings to put in SARIF. Use --format markdown or json with --plan");
    }
    var operator = OperatorSettings.from(shell.environment());
    try (var opened = open(operator);
        var memory = new LocalMemory(operator, shell)) {
      var plan =
          new Plan(opened.settings(), requireNonNullElse(depth, opened.settings().depth()), focus);
      var folder = Optional.ofNullable(out).map(shell.folder()::resolve).map(OutFolder::create);
      var outcome =
          outcomeOf(
              opened.change(),
              plan,
              operator,
              memory.of(opened, "review", fresh || depth == Depth.FULL));
      shell.out().print(outcome.as(format));
      shell.out().flush();
      folder.ifPresent(records -> records.write(outcome));
      return outcome.status();
    }
  }

  private Outcome outcomeOf(Change change, Plan plan, OperatorSettings operator, Memory memory) {
    try {
      var review = new Review(change, plan, operator, memory, Allowance.UNLIMITED);
      return planOnly
          ? Outcome.of(review.forecast())
          : Outcome.of(review.run(shell.err()::println));
    } catch (TooLargeException e) {
      return Outcome.of(
          Result.notReviewed(change.base(), change.head(), requireNonNull(e.getMessage())));
    }
  }

  private Target open(OperatorSettings operator) {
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
