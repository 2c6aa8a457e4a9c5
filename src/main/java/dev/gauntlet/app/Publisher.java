package dev.gauntlet.app;

import dev.gauntlet.github.CheckRuns;
import dev.gauntlet.report.Audience;
import dev.gauntlet.report.CheckReport;
import dev.gauntlet.result.Result;
import dev.gauntlet.settings.Mode;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A review's check run, from its creation to its last update. Where silence holds, none. */
public record Publisher(
    OperatorSettings operator, PageSettings pages, Reviews reviews, Annotator annotator) {
  private static final Logger log = LoggerFactory.getLogger(Publisher.class);
  private static final String STOPPED = "Stopped before the end";

  /** {@code mayExist} if an earlier try could have created it and lost the answer. */
  void open(Turn turn, Reviews.Row row, boolean mayExist) {
    if (mayPublish(turn) && row.checkRunId().isEmpty()) {
      var runs = turn.repository().checkRuns();
      var key = keyOf(turn, row);
      var found = mayExist ? runs.find(key) : Optional.<Long>empty();
      reviews.saveCheckRun(
          row.key(),
          found.orElseGet(
              () -> runs.start(key, row.subject().number(), pages.resultPage(row.key()))));
    }
  }

  void complete(Turn turn, Reviews.Row row) {
    var result = row.result().orElseThrow();
    var checkRun = checkRun(turn, row);
    if (turn.settings().annotations()) {
      checkRun.ifPresent(
          id -> annotator.annotate(turn.repository().checkRuns(), id, result, audience(turn, row)));
    }
    amend(turn, row);
    log.info(
        "{} reviewed at {}: {}{}",
        turn.address(),
        row.subject().head(),
        result.verdict().word(),
        checkRun.map(id -> ", in check run " + id).orElse(", not published"));
  }

  /** Shows the row's result, and adds no annotation. */
  void amend(Turn turn, Reviews.Row row) {
    checkRun(turn, row)
        .ifPresent(id ->
            turn.repository()
                .checkRuns()
                .complete(id, row.result().orElseThrow(), audience(turn, row)));
  }

  /** Shows {@code result} in place of the row's, if the check run would then read differently. */
  void update(Turn turn, Reviews.Row row, Result result) {
    var audience = audience(turn, row);
    checkRun(turn, row)
        .filter(_ ->
            !CheckReport.of(result, audience)
                .equals(CheckReport.of(row.result().orElseThrow(), audience)))
        .ifPresent(id -> turn.repository().checkRuns().complete(id, result, audience));
  }

  /** Answers a request with a check run of its own, where no review has one. */
  void answer(Turn turn, String request, CheckReport report) {
    if (mayPublish(turn)) {
      var runs = turn.repository().checkRuns();
      var key = keyOf(turn, Verb.REVIEW, turn.subject(), request);
      runs.complete(
          runs.find(key).orElseGet(() -> runs.start(key, turn.pull().number(), Optional.empty())),
          report);
    }
  }

  /** A retry leaves the result that its check run already shows. */
  void callOff(Turn turn, Reviews.Row row) {
    log.info("{} is no longer reviewed at {}", turn.address(), row.subject().head());
    if (mayPublish(turn) && row.retries() == 0) {
      var runs = turn.repository().checkRuns();
      row.checkRunId()
          .or(() -> runs.find(keyOf(turn, row)))
          .ifPresent(id -> runs.complete(id, farewell(turn, row.subject())));
    }
  }

  /** No review may be under way: whatever of the named ones is still in progress is closed. */
  void closeStrays(Turn turn, List<Request<Cause>> requests) {
    var number = turn.pull().number();
    for (var request : requests) {
      if (request.cause() instanceof Cause.LeftOpen(var review, var head) && mayPublish(turn)) {
        var runs = turn.repository().checkRuns();
        runs.inProgress(head, externalId(number, review))
            .forEach(id -> runs.complete(id, unfinished(STOPPED, number)));
      }
    }
  }

  private static String externalId(int pullRequest, String review) {
    return pullRequest + ":" + review;
  }

  private static CheckReport farewell(Turn turn, Reviews.Subject subject) {
    var pull = turn.pull();
    var title =
        !pull.head().equals(subject.head())
            ? "Superseded by commit " + pull.head().substring(0, 7)
            : !pull.baseBranch().equals(subject.baseBranch())
                ? "Superseded by a new base"
                : pull.open() ? STOPPED : "Stopped: the pull request was closed";
    return unfinished(title, pull.number());
  }

  private static CheckReport unfinished(String title, int pullRequest) {
    return new CheckReport(
        false,
        title,
        "This review of pull request #%d did not finish, and says nothing about the change. Someone with write access can comment `/gauntlet` for a review of its newest commit."
            .formatted(pullRequest));
  }

  private Optional<Long> checkRun(Turn turn, Reviews.Row row) {
    return row.checkRunId().filter(_ -> mayPublish(turn));
  }

  private boolean mayPublish(Turn turn) {
    return operator.mode() == Mode.ADVISORY
        && operator.access().mayPublish(turn.repository().fullName())
        && !turn.preparation().silent();
  }

  private static CheckRuns.Key keyOf(Turn turn, Reviews.Row row) {
    return keyOf(turn, Verb.of(row.verb()), row.subject(), row.key());
  }

  private static CheckRuns.Key keyOf(Turn turn, Verb verb, Reviews.Subject subject, String id) {
    var into =
        subject.baseBranch().equals(turn.repository().defaultBranch())
            ? ""
            : " (into " + subject.baseBranch() + ")";
    return new CheckRuns.Key(
        verb.checkName() + into, subject.head(), externalId(subject.number(), id));
  }

  private Audience audience(Turn turn, Reviews.Row row) {
    var repository = turn.repository();
    var route =
        "/api/repos/%s/pulls/%d/result%s"
            .formatted(
                repository.fullName(),
                turn.pull().number(),
                Verb.of(row.verb()) == Verb.ACCEPT ? "?acceptance" : "");
    return new Audience(
        repository.webAddress(),
        repository.isPublic(),
        pages
            .resultPage(row.key())
            .map(page -> "The whole result is on [its page](<" + page.toASCIIString() + ">).")
            .orElse("The operator of this App can read the whole result at `" + route + "`."),
        turn.pull().number());
  }
}
