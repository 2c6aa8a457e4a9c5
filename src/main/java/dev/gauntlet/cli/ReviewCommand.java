package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.report.ForecastMarkdown;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Markdown;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "review",
    description = "Reviews a pull request, a range, or this branch with its uncommitted work.",
    sortOptions = false)
final class ReviewCommand implements Callable<Integer> {
  enum Format {
    MARKDOWN,
    JSON
  }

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

  @Option(
      names = "--plan",
      description = "Shows scope, seats and estimated tokens, and calls no model.")
  private boolean planOnly;

  @Option(
      names = "--format",
      paramLabel = "markdown|json",
      description = "The form of the output. Default: markdown.")
  private Format format = Format.MARKDOWN;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also writes result.json and report.md there.")
  private @Nullable Path out;

  private final Shell shell;

  ReviewCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var operator = OperatorSettings.from(shell.environment());
    try (var opened = open(operator)) {
      var plan =
          new Plan(opened.settings(), requireNonNullElse(depth, opened.settings().depth()), focus);
      var change = opened.change();
      try {
        var review = new Review(change, plan, operator);
        return planOnly ? show(review.forecast()) : show(() -> review.run(shell.err()::println));
      } catch (TooLargeException e) {
        return show(
            () -> Result.notReviewed(change.base(), change.head(), requireNonNull(e.getMessage())));
      }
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

  private int show(Forecast forecast) {
    print(format == Format.JSON ? Json.of(forecast) : ForecastMarkdown.of(forecast));
    return 0;
  }

  /** The folder is made before the review, so that a wrong one costs no tokens. */
  private int show(Supplier<Result> review) {
    try {
      var folder = out == null ? null : Files.createDirectories(shell.folder().resolve(out));
      var result = review.get();
      print(format == Format.JSON ? Json.of(result) : Markdown.of(result));
      if (folder != null) {
        Files.write(folder.resolve("result.json"), Json.of(result).getBytes(UTF_8));
        Files.write(folder.resolve("report.md"), Markdown.of(result).getBytes(UTF_8));
      }
      return switch (result.verdict()) {
        case APPROVE -> 0;
        case REQUEST_CHANGES -> 1;
        case INCOMPLETE -> Main.INCOMPLETE;
      };
    } catch (IOException e) {
      throw new TargetException(
          "--out %s is not a folder that can be written to (%s)".formatted(out, e));
    }
  }

  private void print(String text) {
    shell.out().print(text);
    shell.out().flush();
  }
}
