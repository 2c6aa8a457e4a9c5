package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.report.Item.Rank;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Coverage.Outcome;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** What became of every changed file, with the files that share a fate in one list. */
final class CoverageSection {
  /** A long list is cut between paragraphs. */
  private static final int FILES_A_PARAGRAPH = 25;

  private final Result result;
  private final Untrusted text;
  private final List<Item> items = new ArrayList<>();

  private CoverageSection(Result result, Untrusted text) {
    this.result = result;
    this.text = text;
  }

  /** With {@code discreet}, it does not give away which files have findings. */
  static Section of(Result result, Untrusted text, boolean discreet) {
    return new CoverageSection(result, text).section(discreet);
  }

  private Section section(boolean discreet) {
    var scope = result.scope();
    items.add(Item.remark(text.sentence(result.summary()), Rank.METHOD));
    byCause(
        "Not reviewed",
        rows(Outcome.SKIPPED).map(row -> new Scope.Entry(row.path(), row.note())),
        Rank.SKIPPED_FILE);
    if (discreet) {
      list(
          "Reviewed",
          "",
          result.coverage().stream().filter(Coverage::wasRead).map(Coverage::path).toList(),
          Rank.READ_FILE);
    } else {
      read("With findings", rows(Outcome.FINDING));
      read("Clean", rows(Outcome.CLEAN));
      read("Spot-checked", rows(Outcome.SPOT_CHECKED));
    }
    if (!scope.spotCheck().files().isEmpty()) {
      items.add(
          Item.remark("Sampling: " + text.sentence(scope.spotCheck().sampling()), Rank.METHOD));
    }
    byCause("Excluded", scope.filesExcluded().stream(), Rank.EXCLUDED_FILE);

    var read = result.coverage().stream().filter(Coverage::wasRead).count();
    var label =
        "Coverage (%s reviewed%s%s)"
            .formatted(
                count(read, "file"),
                besides(result.coverage().size() - read, "not reviewed"),
                besides(scope.filesExcluded().size(), "excluded"));
    return new Section(label, "file name", items);
  }

  private static String besides(long files, String fate) {
    return files == 0 ? "" : String.format(Locale.ROOT, ", %,d %s", files, fate);
  }

  private Stream<Coverage> rows(Outcome outcome) {
    return result.coverage().stream().filter(row -> row.outcome() == outcome);
  }

  private void read(String fate, Stream<Coverage> rows) {
    byCause(fate, rows.map(row -> new Scope.Entry(row.path(), row.note())), Rank.READ_FILE);
  }

  private void byCause(String fate, Stream<Scope.Entry> files, Rank rank) {
    files
        .collect(
            groupingBy(
                file -> requireNonNullElse(file.note(), ""),
                LinkedHashMap::new,
                mapping(Scope.Entry::path, toList())))
        .forEach((cause, paths) -> list(fate, cause, paths, rank));
  }

  private void list(String fate, String cause, List<String> paths, Rank rank) {
    var why = cause.isBlank() ? "" : text.sentence(cause) + " ";
    var lead = String.format(Locale.ROOT, "**%s (%,d):** %s", fate, paths.size(), why);
    for (var some : paths.stream().gather(Gatherers.windowFixed(FILES_A_PARAGRAPH)).toList()) {
      items.add(
          new Item(lead + some.stream().map(text::code).collect(joining(", ")), rank, some.size()));
      lead = "";
    }
  }
}
