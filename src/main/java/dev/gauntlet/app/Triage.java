package dev.gauntlet.app;

import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.github.PullRequest;
import dev.gauntlet.result.Wording;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which of a pull request's waiting requests still stand, given its state on GitHub. */
final class Triage {
  private static final Logger log = LoggerFactory.getLogger(Triage.class);

  private static final int MOST_LOGGED = 20;

  private final HostedRepository repository;
  private final PullRequest pull;
  private final List<Request<Cause>> waiting;
  private final List<Reviews.Row> current;
  private final Map<String, Boolean> writers = new HashMap<>();

  /** {@code reviewed} holds the last result of each verb. */
  Triage(
      HostedRepository repository,
      PullRequest pull,
      List<Request<Cause>> waiting,
      List<Reviews.Row> reviewed) {
    this.repository = repository;
    this.pull = pull;
    this.waiting = waiting;
    this.current =
        reviewed.stream()
            .filter(row -> row.subject().equals(Turn.subjectOf(repository, pull)))
            .toList();
  }

  /** Those that ask for a review or decline a finding, with a right to. It needs no fetch. */
  List<Request<Cause>> standing() {
    return without(waiting, this::objection);
  }

  /** Those that the repository's settings allow as well. */
  static List<Request<Cause>> allowed(List<Request<Cause>> standing, Turn turn) {
    return without(standing, request -> objection(request, turn));
  }

  /** Closing ends every review, but for one that is asked for afterwards. */
  static boolean hasLapsed(Request<Cause> request, List<Request<Cause>> waiting, PullRequest pull) {
    return !pull.open()
        && switch (request.cause()) {
          case Cause.Commanded(_, SlashCommand.Decline _, _, _) -> false;
          case Cause.Commanded commanded ->
              !commanded.whileClosed()
                  && waiting.stream()
                      .dropWhile(other -> !other.key().equals(request.key()))
                      .anyMatch(later -> later.cause() instanceof Cause.Closed);
          case Cause.LeftOpen _, Cause.Trial _ -> false;
          case Cause.Retry retry -> !retry.whileClosed();
          default -> true;
        };
  }

  private Optional<String> objection(Request<Cause> request) {
    if (hasLapsed(request, waiting, pull)) {
      return Optional.of("the pull request is closed");
    }
    return switch (request.cause()) {
      case Cause.Closed _, Cause.AccessChanged _ -> Optional.of("it is only news");
      case Cause.Trial _ -> Optional.of("a trial is no review");
      case Cause.Commanded commanded ->
          unless(
              writers.computeIfAbsent(commanded.sender(), repository::mayWrite),
              "the sender has no write access");
      case Cause.Retry retry ->
          unless(
              current.stream().anyMatch(row -> row.key().equals(retry.review())),
              "the review to repeat is outdated");
      case Cause.CiChanged _ -> unless(!current.isEmpty(), "this head has no result to update");
      case Cause.LeftOpen _ -> Optional.empty();
      case Cause.Pushed _ -> unless(reviewOfHead().isEmpty(), "this head has its review");
      case Cause.Specified _, Cause.Unsought _ ->
          unless(
              reviewOfHead().isPresent()
                  && current.stream().noneMatch(row -> Verb.of(row.verb()) == Verb.ACCEPT),
              "this head has no review yet, or has been judged");
      case Cause.Readied _ ->
          unless(
              reviewOfHead()
                  .filter(row -> row.finishedAt().filter(request.receivedAt()::isAfter).isEmpty())
                  .isEmpty(),
              "this head has been reviewed since");
    };
  }

  private static Optional<String> objection(Request<Cause> request, Turn turn) {
    if (!(request.cause() instanceof Cause.Pushed || request.cause() instanceof Cause.Readied)) {
      return Optional.empty();
    }
    return unless(turn.settings().auto(), "auto is off")
        .or(() ->
            unless(
                !turn.pull().draft() || turn.settings().drafts(), "the pull request is a draft"));
  }

  private Optional<Reviews.Row> reviewOfHead() {
    return current.stream().filter(row -> Verb.of(row.verb()) == Verb.REVIEW).findFirst();
  }

  private static Optional<String> unless(boolean fine, String objection) {
    return fine ? Optional.empty() : Optional.of(objection);
  }

  private static List<Request<Cause>> without(
      List<Request<Cause>> requests, Function<Request<Cause>, Optional<String>> objection) {
    var kept = new ArrayList<Request<Cause>>();
    var refused = new LinkedHashMap<String, List<String>>();
    for (var request : requests) {
      objection
          .apply(request)
          .ifPresentOrElse(
              reason -> refused.computeIfAbsent(reason, _ -> new ArrayList<>()).add(request.key()),
              () -> kept.add(request));
    }
    refused.forEach((reason, keys) ->
        log.info(
            "{} ({}) starts nothing: {}",
            requests.getFirst().address(),
            Wording.some(keys, MOST_LOGGED),
            reason));
    return kept;
  }
}
