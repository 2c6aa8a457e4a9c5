package dev.gauntlet.cli;

import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "review",
    description = "Reviews a pull request, a range, or this branch with its uncommitted work.",
    sortOptions = false)
final class ReviewCommand implements Callable<Integer> {
  @Mixin private final ChangeOptions options = new ChangeOptions();
  private final Shell shell;

  ReviewCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    return options.run(
        shell,
        job -> {
          var review =
              new Review(
                  job.change(),
                  job.plan(),
                  job.operator(),
                  job.memories().apply("review"),
                  Allowance.UNLIMITED);
          return job.planOnly()
              ? Outcome.of(review.forecast())
              : options.conclude(
                  job.withEvidence(
                      job.withPreview(
                          review.run(job.sandbox(), shell.err()::println),
                          review,
                          shell.err()::println),
                      "review"),
                  finding -> !finding.folded(),
                  job,
                  shell);
        });
  }
}
