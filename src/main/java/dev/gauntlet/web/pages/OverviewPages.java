package dev.gauntlet.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.store.Figures;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the reviews and trials came to, in the repositories that the viewer may see. */
public record OverviewPages(Figures figures, InstantSource clock) {
  private static final int MOST_DAYS = 366;

  private record Choice(String label, String query, boolean chosen) {}

  private record Overview(
      Tally total,
      List<Tally> repositories,
      Chart chart,
      List<Choice> periods,
      List<Choice> kinds,
      String query) {}

  Page page(Context context, Viewer viewer) {
    return new Page("overview", "Overview", overview(context, viewer));
  }

  void csv(Context context, Viewer viewer) {
    var text =
        new StringBuilder(
            "repository,runs,incomplete_runs,findings,fixed,declined,marked_useful,marked_wrong,median_latency_ms,p95_latency_ms,tokens,cost,unpriced_runs\r\n");
    for (var row : overview(context, viewer).repositories) {
      text.append(
          Csv.row(
              row.name(),
              row.runs(),
              row.incomplete(),
              row.raised(),
              row.fixed(),
              row.declined(),
              row.useful(),
              row.wrong(),
              row.medianMs(),
              row.slowMs(),
              row.tokens(),
              BigDecimal.valueOf(row.cost()).setScale(6, RoundingMode.HALF_UP),
              row.unpriced()));
    }
    context
        .header("Content-Disposition", "attachment; filename=gauntlet-overview.csv")
        .contentType("text/csv; charset=utf-8")
        .result(text.toString().getBytes(UTF_8));
  }

  private Overview overview(Context context, Viewer viewer) {
    var days =
        Input.number(
            "days", Objects.requireNonNullElse(context.queryParam("days"), "30"), 1, MOST_DAYS);
    var kind =
        Input.choice(
            "kind",
            Objects.requireNonNullElse(context.queryParam("kind"), "all"),
            Figures.Kind.values());
    var today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    var first = today.minusDays(days - 1);
    var selection =
        new Figures.Selection(viewer.reach(), kind, first.atStartOfDay().toInstant(ZoneOffset.UTC));
    var runs = figures.runs(selection);
    var findings = figures.findings(selection);
    var findingsOf = findings.stream().collect(Collectors.groupingBy(Figures.Raised::repositoryId));
    var repositories =
        runs.stream()
            .collect(Collectors.groupingBy(Figures.Counted::repositoryId))
            .entrySet()
            .stream()
            .map(own ->
                Tally.of(
                    own.getKey(),
                    own.getValue().getLast().fullName(),
                    own.getValue(),
                    findingsOf.getOrDefault(own.getKey(), List.of())))
            .sorted(Comparator.comparing(Tally::name, String.CASE_INSENSITIVE_ORDER))
            .toList();
    return new Overview(
        Tally.of(0, "All", runs, findings),
        repositories,
        Chart.of(first, today, findings),
        Stream.of(7, 30, 90)
            .map(each -> new Choice(each + " days", query(each, kind), each == days))
            .toList(),
        Stream.of(Figures.Kind.values())
            .map(each -> new Choice(each.word(), query(days, each), each == kind))
            .toList(),
        query(days, kind));
  }

  private static String query(long days, Figures.Kind kind) {
    return "days=" + days + "&kind=" + kind.word();
  }
}
