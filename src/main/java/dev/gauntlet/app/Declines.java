package dev.gauntlet.app;

import dev.gauntlet.report.CheckReport;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies {@code /gauntlet decline} to a pull request's last results, with no model call. */
public record Declines(Reviews reviews, Memories memories, Publisher publisher) {
  private static final Logger log = LoggerFactory.getLogger(Declines.class);
  private static final String REFUSAL = "Could not decline";
  private static final int LONGEST_ID = 30;
  private static final int MOST_IDS = 30;
  private static final CheckReport TOO_EARLY =
      new CheckReport(
          false,
          "Not reviewed: nothing to decline yet",
          "This pull request has no review, so it has no finding to decline. Someone with write"
              + " access can comment `/gauntlet` for one.");

  /** It can be repeated: the same requests give the same results. */
  void apply(Turn turn, List<Request<Cause>> requests) {
    var first =
        requests.stream().filter(request -> request.cause() instanceof Cause.Commanded).findFirst();
    if (first.isEmpty()) {
      return;
    }
    var rows =
        reviews.standing(turn.address()).stream()
            .filter(row -> Verb.of(row.verb()) != Verb.ACCEPT)
            .toList();
    if (rows.isEmpty()) {
      log.info("{} has no result in which to decline a finding", turn.address());
      publisher.answer(turn, first.get().key(), TOO_EARLY);
      return;
    }
    var results = rows.stream().flatMap(row -> row.result().stream()).toList();
    var declines = new ArrayList<Decline>();
    var unknown = new LinkedHashSet<String>();
    for (var request : requests) {
      if (request.cause()
          instanceof Cause.Commanded(var sender, SlashCommand.Decline(var id, var reason), _, _)) {
        results.stream()
            .flatMap(result -> result.declinable(id).stream())
            .findFirst()
            .ifPresentOrElse(
                finding -> declines.add(Decline.of(finding, sender, reason)),
                () -> unknown.add(id));
      }
    }
    declines.forEach(decline -> memories.decline(turn.topic(), decline));
    var decided = results.stream().map(result -> after(result, declines)).toList();
    for (var i = 0; i < rows.size(); i++) {
      var result = noting(decided.get(i), i == 0 ? refusals(unknown, decided) : List.of());
      publisher.amend(turn, reviews.saveResult(rows.get(i).key(), result, rows.get(i).answered()));
    }
  }

  private static Result after(Result result, List<Decline> declines) {
    var decided = result;
    for (var decline : declines) {
      decided = decided.after(decline);
    }
    return decided;
  }

  /** The answers to earlier declines have been read by now, and go. */
  private static Result noting(Result result, List<String> refusals) {
    return result.withNotices(
        Stream.concat(
                result.notices().stream().filter(notice -> !notice.startsWith(REFUSAL)),
                refusals.stream())
            .toList());
  }

  private static List<String> refusals(Set<String> unknown, List<Result> results) {
    var open =
        results.stream()
            .flatMap(result -> result.findings().stream())
            .filter(Finding::stands)
            .map(Finding::findingId)
            .distinct()
            .toList();
    var choice =
        open.isEmpty()
            ? "No finding is open."
            : "These can be declined: " + Wording.some(open, MOST_IDS) + ".";
    var wrong =
        unknown.stream()
            .filter(id -> !id.isEmpty())
            .map(id -> Wording.clip(id, LONGEST_ID))
            .toList();
    var refusals = new ArrayList<String>();
    if (!wrong.isEmpty()) {
      refusals.add(
          "%s %s: no open finding has such an id. %s"
              .formatted(REFUSAL, Wording.some(wrong, MOST_IDS), choice));
    }
    if (unknown.contains("")) {
      refusals.add(
          "%s without an id: write /gauntlet decline ID and the reason. %s"
              .formatted(REFUSAL, choice));
    }
    return refusals;
  }
}
