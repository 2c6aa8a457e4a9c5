package dev.gauntlet.web.pages;

import dev.gauntlet.app.TrialDesk;
import dev.gauntlet.github.Catalogue;
import dev.gauntlet.result.Worded;
import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.store.Trials;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trial from the choice of a repository, by its estimate, to its results. */
public record TrialPages(TrialDesk desk, Trials trials, Limits limits) {
  private static final int MOST_LISTED = 30;

  private enum Which implements Worded {
    OPEN,
    MERGED
  }

  private record Listing(
      List<Catalogue.Installed> repositories, int most, List<Trials.Summary> trials) {}

  /** {@code size} is its estimate in words. */
  private record Row(Trials.Entry entry, String size, String progress) {}

  private record Offer(
      String pullRequests,
      String tokens,
      @Nullable String cost,
      String budget,
      boolean overBudget) {}

  private record Trial(
      String key, String fullName, List<Row> rows, @Nullable Offer offer, boolean queued) {}

  Page list() {
    return new Page(
        "trials",
        "Trials",
        new Listing(desk.repositories(), TrialDesk.MOST_PULL_REQUESTS, trials.newest(MOST_LISTED)));
  }

  String propose(Context context) {
    var id = Input.number("repository", context.formParam("repository"), 1, Long.MAX_VALUE);
    var which = Input.choice("which", context.formParam("which"), Which.values());
    var count =
        (int) Input.number("count", context.formParam("count"), 1, TrialDesk.MOST_PULL_REQUESTS);
    var repository =
        desk.repositories().stream()
            .filter(each -> each.id() == id)
            .findFirst()
            .orElseThrow(() ->
                new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "The App is not installed on that repository, or does not serve its account."
                        + " Choose one from the list."));
    return "/trials/"
        + desk.propose(repository, which == Which.MERGED, count)
            .orElseThrow(() ->
                new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "%s has no %s pull request. Choose the other kind, or another repository."
                        .formatted(repository.fullName(), which.word())));
  }

  Page trial(Context context) {
    var entries = entries(context);
    var waiting = entries.stream().anyMatch(Trials.Entry::waiting);
    var fullName = entries.getFirst().address().fullName();
    return new Page(
        "trial",
        "Trial on " + fullName,
        new Trial(
            Input.key(context),
            fullName,
            entries.stream()
                .map(entry -> new Row(entry, sizeOf(entry.estimate()), progressOf(entry)))
                .toList(),
            waiting ? null : offer(entries),
            entries.stream().anyMatch(Trials.Entry::queued)),
        waiting);
  }

  String queue(Context context) {
    if (entries(context).stream().anyMatch(entry -> entry.waiting() && !entry.queued())) {
      throw new Refusal(
          HttpStatus.CONFLICT, "The estimate is not complete. Load the trial's page again.");
    }
    desk.queue(Input.key(context));
    return "/trials/" + Input.key(context);
  }

  private List<Trials.Entry> entries(Context context) {
    return Optional.of(trials.entries(Input.key(context)))
        .filter(entries -> !entries.isEmpty())
        .orElseThrow(Refusal::notFound);
  }

  private @Nullable Offer offer(List<Trials.Entry> entries) {
    var estimates =
        entries.stream()
            .filter(TrialDesk::canBeQueued)
            .map(entry -> Objects.requireNonNull(entry.estimate()))
            .toList();
    var tokens = estimates.stream().mapToLong(Trials.Estimate::inputTokens).sum();
    var costs = estimates.stream().flatMap(estimate -> Stream.ofNullable(estimate.cost())).toList();
    return estimates.isEmpty()
        ? null
        : new Offer(
            Wording.count(estimates.size(), "pull request"),
            Screen.number(tokens),
            costs.size() < estimates.size()
                ? null
                : Wording.amount(costs.stream().mapToDouble(Double::doubleValue).sum()),
            Screen.number(limits.dailyTokens()),
            tokens > limits.dailyTokens());
  }

  private static String sizeOf(Trials.@Nullable Estimate estimate) {
    if (estimate == null || estimate.hindrance() != null) {
      return "";
    }
    return "%s, %s, %s%s"
        .formatted(
            Wording.count(estimate.files(), "file"),
            Wording.count(estimate.calls(), "call"),
            Wording.count(estimate.inputTokens(), "token"),
            estimate.cost() == null ? "" : ", costing " + Wording.amount(estimate.cost()));
  }

  /** Of one without a result. */
  private static String progressOf(Trials.Entry entry) {
    var estimate = entry.estimate();
    if (entry.waiting()) {
      return entry.queued() ? "Queued or under way…" : "Estimating…";
    }
    if (entry.queued() || estimate == null) {
      return "Given up: it stayed out of the App's reach. The server's log has the cause.";
    }
    return Objects.requireNonNullElse(estimate.hindrance(), "");
  }
}
