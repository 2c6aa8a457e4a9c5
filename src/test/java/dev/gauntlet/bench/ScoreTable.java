package dev.gauntlet.bench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The figures for each source of cases. Sources differ in what they label, so none are pooled. */
record ScoreTable(List<Score> scores) {

  static String of(List<Score> all) {
    var bySource =
        all.stream()
            .collect(
                groupingBy(
                    score -> score.subject().source(),
                    TreeMap::new,
                    Collectors.collectingAndThen(Collectors.toList(), ScoreTable::new)));
    var quality =
        new StringBuilder(header("Source", "Findings", "Recall", "Precision", "F1", "Wrong"));
    var cost =
        new StringBuilder(
            header(
                "Source",
                "Cases",
                "False blocks",
                "Median unfolded",
                "Billed input a case",
                "Output a case",
                "Longest chain"));
    bySource.forEach((source, table) -> {
      quality.append(row(source, table.quality(false))).append(row(source, table.quality(true)));
      cost.append(row(source, table.cost()));
    });
    return quality + "\n" + cost;
  }

  private List<Object> quality(boolean foldedToo) {
    var labels = sum(score -> score.subject().defects().size());
    var found = sum(score -> score.matchedLabels(foldedToo));
    var findings = sum(score -> score.findings(foldedToo));
    var matched = sum(score -> score.matchedFindings(foldedToo));
    var f1 =
        found == 0
            ? 0
            : Math.round(200.0 * found * matched / (found * findings + matched * labels));
    return List.of(
        foldedToo ? "all" : "unfolded",
        share(found, labels),
        labels == 0 ? "–" : share(matched, findings),
        labels == 0 ? "–" : f1,
        share(sum(score -> score.wrong(foldedToo)), findings));
  }

  private List<Object> cost() {
    var clean = scores.stream().filter(score -> score.subject().defects().isEmpty()).toList();
    var unfolded = scores.stream().mapToLong(score -> score.findings(false)).sorted().toArray();
    return List.of(
        scores.size(),
        share(clean.stream().filter(score -> score.reviewed().blocks()).count(), clean.size()),
        (unfolded[(unfolded.length - 1) / 2] + unfolded[unfolded.length / 2]) / 2.0,
        mean(score -> score.reviewed().billedInput()),
        mean(score -> score.reviewed().output()),
        scores.stream().mapToInt(score -> score.reviewed().chain()).max().orElseThrow());
  }

  private long sum(ToLongFunction<Score> figure) {
    return scores.stream().mapToLong(figure).sum();
  }

  private String mean(ToLongFunction<Score> figure) {
    return String.format(Locale.ROOT, "%,d", sum(figure) / scores.size());
  }

  private static String share(long part, long whole) {
    return whole == 0
        ? "–"
        : "%d/%d (%d%%)".formatted(part, whole, Math.round(100.0 * part / whole));
  }

  private static String header(String... titles) {
    return "| " + String.join(" | ", titles) + " |\n" + "| --- ".repeat(titles.length) + "|\n";
  }

  private static String row(String source, List<Object> cells) {
    return cells.stream()
        .map(String::valueOf)
        .collect(joining(" | ", "| " + source + " | ", " |\n"));
  }
}
