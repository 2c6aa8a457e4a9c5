package dev.gauntlet.review.context;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.code.Outline;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Search;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers look-ups from the head's git objects. One that finds nothing is an answer too. */
public final class Lookups {
  private static final int MOST_A_ROUND = 8;
  private static final int MOST_LINES_READ = 250;
  private static final int MOST_HITS = 25;
  private static final int MOST_FILES_SEARCHED = 100;
  private static final int MOST_FILES_WITH_REFERENCES = 10;
  private static final int LONGEST_QUERY = 200;
  private static final int LONGEST_PATH = 4_096;
  private static final int LINES_A_STEP = 10;

  private final Sources sources;

  public Lookups(Sources sources) {
    this.sources = sources;
  }

  /** The lines that were found, and one remark for each look-up. */
  public record Found(Selection selection, List<String> remarks) {}

  /**
   * {@code files} are the reviewer's own; names are looked up as the first of them would mean them.
   */
  public Found answer(List<Lookup> asked, List<String> files, long mostTokens) {
    var selection = new Selection(sources);
    var lookups = asked.stream().distinct().toList();
    var answered = lookups.subList(0, Math.min(lookups.size(), MOST_A_ROUND));
    var names =
        answered.stream()
            .filter(lookup ->
                lookup.kind() == Lookup.Kind.DEFINITION || lookup.kind() == Lookup.Kind.REFERENCES)
            .flatMap(lookup -> interest(lookup, files).stream())
            .map(Interest::name);
    var clues = new Clues(sources, new Mentions(names, FileKind.SOURCE_ENDINGS, sources));
    var remarks = new ArrayList<String>();
    for (var lookup : answered) {
      var excerpts =
          switch (lookup.kind()) {
            case READ -> read(lookup);
            case SEARCH -> search(lookup);
            case DEFINITION ->
                followed(
                    interest(lookup, files)
                        .map(interest -> clues.definitions(interest, own(interest), true)));
            case REFERENCES ->
                followed(
                    interest(lookup, files)
                        .map(
                            interest -> clues.callers(interest, MOST_FILES_WITH_REFERENCES, true)));
          };
      // Each takes its share of what is left, so that the last is not starved.
      var most =
          selection.tokens()
              + (mostTokens - selection.tokens()) / (answered.size() - remarks.size());
      var shown =
          excerpts.stream()
              .limit(MOST_HITS)
              .takeWhile(excerpt -> selection.add(Selection.ALL, excerpt, most))
              .count();
      remarks.add(lookup.describe() + ": " + outcome(lookup, excerpts.size(), shown));
    }
    if (lookups.size() > answered.size()) {
      remarks.add(
          "The other look-ups were not made: a round has %d at most.".formatted(MOST_A_ROUND));
    }
    return new Found(selection, remarks);
  }

  private static String outcome(Lookup lookup, int found, long shown) {
    if (found > 0) {
      return shown < found
          ? "cut short; there is more"
          : lookup.kind() == Lookup.Kind.REFERENCES ? "the nearest are shown" : "shown";
    }
    return switch (lookup.kind()) {
      case READ ->
          "the head has no such lines, or the file is not text, or the settings withhold it";
      case SEARCH -> "no match for this exact text";
      case DEFINITION -> "not found; it may be in a dependency, or be made at run time";
      case REFERENCES -> "none found outside the added lines";
    };
  }

  private List<Excerpt> read(Lookup lookup) {
    var path = pathOf(lookup).orElse("");
    var length = sources.text(path).map(text -> text.lines().size()).orElse(0);
    var first = Math.max(1, requireNonNullElse(lookup.line(), 1));
    var last = Math.min(length, Math.max(first, requireNonNullElse(lookup.endLine(), length)));
    return first > last
        ? List.of()
        : IntStream.iterate(first, from -> from <= last, from -> from + LINES_A_STEP)
            .limit(MOST_LINES_READ / LINES_A_STEP + 1)
            .mapToObj(
                from -> Excerpt.range(path, from, Math.min(last, from + LINES_A_STEP - 1), "read"))
            .toList();
  }

  /** A hit counts only if it survives masking, or a search could spell out a secret. */
  private List<Excerpt> search(Lookup lookup) {
    var query = requireNonNullElse(lookup.query(), "").strip().lines().findFirst().orElse("");
    if (query.isEmpty() || query.length() > LONGEST_QUERY || query.contains("\0")) {
      return List.of();
    }
    var byFile =
        sources.search().literal(query, pathOf(lookup)).stream()
            .distinct()
            .collect(groupingBy(Search.Hit::path, LinkedHashMap::new, Collectors.toList()));
    return byFile.keySet().stream()
        .filter(sources::mayShow)
        .sorted(
            comparing((String path) -> FileKind.of(path) != FileKind.SOURCE)
                .thenComparing(FileKind::isTest))
        .limit(MOST_FILES_SEARCHED)
        .flatMap(path ->
            sources.text(path).stream()
                .flatMap(text ->
                    requireNonNull(byFile.get(path)).stream()
                        .filter(hit ->
                            hit.line() <= text.lines().size()
                                && text.line(hit.line()).contains(query))
                        .map(hit -> Excerpt.range(path, hit.line() - 1, hit.line() + 1, "search"))))
        .limit(MOST_HITS + 1)
        .toList();
  }

  private Outline own(Interest interest) {
    return Declarations.of(Set.of(interest.name()), interest.path(), sources).orElse(Outline.EMPTY);
  }

  private static List<Excerpt> followed(Optional<List<Clue>> clues) {
    return clues.orElse(List.of()).stream()
        .flatMap(clue -> clue.excerpts().get().stream())
        .toList();
  }

  /**
   * The last word of a query such as {@code Cart.total()}, with the one before as its qualifier.
   */
  private static Optional<Interest> interest(Lookup lookup, List<String> files) {
    var query =
        Wording.clip(requireNonNullElse(lookup.query(), ""), LONGEST_QUERY)
            .replaceFirst("(?s)[(<].*", "")
            .strip();
    var words = List.copyOf(Names.in(Stream.of(query)));
    var from = pathOf(lookup).orElse(requireNonNullElse(lookup.about(), files.getFirst()));
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Interest(
                Interest.Want.DEFINITION,
                words.getLast(),
                words.size() > 1 ? words.get(words.size() - 2) : "",
                from,
                1));
  }

  private static Optional<String> pathOf(Lookup lookup) {
    return Optional.ofNullable(lookup.path())
        .map(path -> path.replaceFirst("^\\./", ""))
        .filter(path -> !path.isBlank() && path.length() <= LONGEST_PATH);
  }
}
