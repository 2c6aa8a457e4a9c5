package dev.gauntlet.app;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.app.ReviewRequest.Cause;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.github.CheckRuns;
import dev.gauntlet.github.GitHubApp;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.github.PullRequest;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.report.Audience;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Mode;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.store.Reviews;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * From a request to a completed check run. Each step is recorded, so a job that is tried again goes
 * on with the same commit, the same check run and, if it got so far, the same result.
 */
public final class ReviewJob {
  private static final Logger log = LoggerFactory.getLogger(ReviewJob.class);

  private final GitHubApp app;
  private final Preparer preparer;
  private final Reviews reviews;
  private final OperatorSettings operator;
  private final InstantSource clock;

  public ReviewJob(
      GitHubApp app,
      Preparer preparer,
      Reviews reviews,
      OperatorSettings operator,
      InstantSource clock) {
    this.app = app;
    this.preparer = preparer;
    this.reviews = reviews;
    this.operator = operator;
    this.clock = clock;
  }

  void run(ReviewRequest request) {
    var begun = reviews.find(request.key());
    if (begun.flatMap(Reviews.Row::finishedAt).isPresent()) {
      return;
    }
    var repository =
        app.repository(request.installationId(), request.repositoryId(), request.fullName());
    var current = repository.pullRequest(request.number());
    if (begun.isEmpty() && declines(request, objection(request, repository, current))) {
      return;
    }
    var pull =
        begun
            .map(row -> current.at(row.subject().head(), row.subject().baseBranch()))
            .orElse(current);
    try (var preparation = preparer.prepare(repository, pull)) {
      if (begun.isEmpty() && declines(request, objection(request, pull, preparation.settings()))) {
        return;
      }
      var row = begun.orElseGet(() -> reviews.begin(request.key(), subjectOf(repository, pull)));
      var publishes = operator.mode() == Mode.ADVISORY && !preparation.silent();
      var checkRun =
          publishes
              ? Optional.of(checkRun(repository, row, begun.isPresent()))
              : Optional.<Long>empty();
      var result = row.result().orElseGet(() -> reviewAndSave(request, pull, preparation));
      checkRun.ifPresent(
          id -> repository.checkRuns().complete(id, result, audience(repository, pull)));
      reviews.finish(request.key(), clock.instant());
      log.info(
          "{} reviewed at {}: {}{}",
          request,
          pull.head(),
          result.verdict().word(),
          publishes ? "" : ", not published");
    }
  }

  private static boolean declines(ReviewRequest request, Optional<String> objection) {
    objection.ifPresent(reason -> log.info("{} is not reviewed: {}", request, reason));
    return objection.isPresent();
  }

  private Optional<String> objection(
      ReviewRequest request, HostedRepository repository, PullRequest pull) {
    if (request.commenter() != null) {
      return repository.mayWrite(request.commenter())
          ? Optional.empty()
          : Optional.of("the commenter has no write access");
    }
    if (!pull.open()) {
      return Optional.of("it is closed");
    }
    var received = Instant.ofEpochMilli(request.receivedAt());
    return reviews
        .newestOf(repository.id(), pull.number())
        .filter(row -> row.subject().equals(subjectOf(repository, pull)))
        .filter(row ->
            request.cause() == Cause.PUSH || row.finishedAt().filter(received::isAfter).isEmpty())
        .map(_ -> "this head has its review");
  }

  private static Optional<String> objection(
      ReviewRequest request, PullRequest pull, RepositorySettings settings) {
    if (request.cause() == Cause.COMMENT) {
      return Optional.empty();
    }
    if (!settings.auto()) {
      return Optional.of("auto is off");
    }
    return pull.draft() && !settings.drafts() ? Optional.of("it is a draft") : Optional.empty();
  }

  private long checkRun(HostedRepository repository, Reviews.Row row, boolean mayExist) {
    return row.checkRunId()
        .orElseGet(() -> {
          var subject = row.subject();
          var name =
              subject.baseBranch().equals(repository.defaultBranch())
                  ? "Gauntlet"
                  : "Gauntlet (into " + subject.baseBranch() + ")";
          var key = new CheckRuns.Key(name, subject.head(), subject.number() + ":" + row.key());
          var runs = repository.checkRuns();
          var id =
              (mayExist ? runs.find(key) : Optional.<Long>empty()).orElseGet(() -> runs.start(key));
          reviews.saveCheckRun(row.key(), id);
          return id;
        });
  }

  private Result reviewAndSave(ReviewRequest request, PullRequest pull, Preparation preparation) {
    var result =
        switch (preparation) {
          case Preparation.Ready ready -> review(request, pull, ready);
          case Preparation.Hindered hindered ->
              Result.notReviewed(pull.recordedBase(), pull.head(), hindered.cause());
        };
    if (Thread.currentThread().isInterrupted()) {
      // What failed was the server's own shutdown, so the review is to resume.
      throw Interrupts.cancelled();
    }
    reviews.saveResult(request.key(), result);
    return result;
  }

  /** Whatever goes wrong becomes a result, so that the check run is completed. */
  private Result review(ReviewRequest request, PullRequest pull, Preparation.Ready ready) {
    try {
      var plan =
          new Plan(
              ready.settings(),
              request.full() ? Depth.FULL : ready.settings().depth(),
              request.focus());
      return new Review(ready.fetched().change(), plan, operator, Memory.NONE, Allowance.UNLIMITED)
          .run(step -> log.debug("{}: {}", request, step));
    } catch (GitException | TooLargeException | CancellationException e) {
      return Result.notReviewed(pull.recordedBase(), pull.head(), requireNonNull(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
      log.error("{} met a fault in Gauntlet", request, e);
      return Result.notReviewed(
          pull.recordedBase(),
          pull.head(),
          "Gauntlet itself failed (%s); the server's log has the details."
              .formatted(e.getClass().getSimpleName()));
    }
  }

  private static Reviews.Subject subjectOf(HostedRepository repository, PullRequest pull) {
    return new Reviews.Subject(
        repository.id(), repository.fullName(), pull.number(), pull.head(), pull.baseBranch());
  }

  private static Audience audience(HostedRepository repository, PullRequest pull) {
    var route = "/api/repos/%s/pulls/%d/result".formatted(repository.fullName(), pull.number());
    return new Audience(
        repository.webAddress(),
        repository.isPublic(),
        "The operator of this App can read the whole result at `" + route + "`.");
  }
}
