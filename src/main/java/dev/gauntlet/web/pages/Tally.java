package dev.gauntlet.web.pages;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Wording;
import dev.gauntlet.store.Figures;
import dev.gauntlet.store.FindingMarks;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The overview's figures for one repository, or for all. A {@code repositoryId} of 0 is all. */
record Tally(
    long repositoryId,
    String name,
    int runs,
    int incomplete,
    int raised,
    int fixed,
    int declined,
    int useful,
    int wrong,
    long medianMs,
    long slowMs,
    long tokens,
    double cost,
    int unpriced) {

  /** Every run counts for the cost, but only reviews for the rest. */
  static Tally of(
      long repositoryId, String name, List<Figures.Counted> runs, List<Figures.Raised> findings) {
    var reviews = runs.stream().filter(Figures.Counted::isReview).toList();
    var latencies = reviews.stream().mapToLong(Figures.Counted::latencyMs).sorted().toArray();
    return new Tally(
        repositoryId,
        name,
        reviews.size(),
        (int) reviews.stream().filter(Figures.Counted::incomplete).count(),
        count(findings, _ -> true),
        count(findings, some -> some.state() == Finding.State.FIXED),
        count(findings, some -> some.state() == Finding.State.DECLINED),
        count(findings, some -> some.mark() == FindingMarks.Kind.USEFUL),
        count(findings, some -> some.mark() == FindingMarks.Kind.WRONG),
        percentile(latencies, 50),
        percentile(latencies, 95),
        runs.stream().mapToLong(Figures.Counted::tokens).sum(),
        runs.stream().mapToDouble(run -> Objects.requireNonNullElse(run.cost(), 0.0)).sum(),
        (int) runs.stream().filter(run -> run.cost() == null && run.tokens() > 0).count());
  }

  static int count(List<Figures.Raised> findings, Predicate<Figures.Raised> which) {
    return findings.stream().filter(which).mapToInt(Figures.Raised::count).sum();
  }

  /** By nearest rank. */
  private static long percentile(long[] sorted, int percent) {
    return sorted.length == 0 ? 0 : sorted[Math.ceilDiv(sorted.length * percent, 100) - 1];
  }

  String median() {
    return Screen.duration(medianMs);
  }

  String slow() {
    return Screen.duration(slowMs);
  }

  String tokenCount() {
    return Screen.number(tokens);
  }

  String amount() {
    return unpriced == 0
        ? Wording.amount(cost)
        : cost == 0 ? "no price" : "over " + Wording.amount(cost);
  }
}
