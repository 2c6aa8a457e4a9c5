package dev.gauntlet.review.context;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.code.Language;
import dev.gauntlet.code.Outline;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Text;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Gathers what a reviewer would go and look up: the changed functions, the definitions that they
 * use, their callers and tests. One search finds candidates for all names, and only the best are
 * parsed, so the cost follows the change and not the repository.
 */
public final class Gatherer {
  private static final int MOST_NAMES = 250;
  private static final int PARSERS = Runtime.getRuntime().availableProcessors();
  private static final int CLUES_AT_ONCE = 8;

  /** Characters of further files that may be parsed for each token of context. */
  private static final int PARSED_FOR_A_TOKEN = 120;

  /** A file this short is cheaper to show than to be asked for. */
  private static final int SHORT_FILE_TOKENS = 1_000;

  private static final double NAMED_BY_A_REVIEWER = 4;
  private static final double LEAST_SCORE = 0.8;

  private final Sources sources;

  public Gatherer(Sources sources) {
    this.sources = sources;
  }

  /** {@code remarks} are reviewers' words by path; the names in them are looked up first. */
  public Selection gather(Batch batch, Map<String, String> remarks) {
    var selection = new Selection(sources);
    var most = batch.room().context(batch.tokens());
    var studies =
        Interrupts.inParallel(
            PARSERS,
            batch.parts().stream().<Callable<Study>>map(part -> () -> study(part)).toList());
    batch
        .parts()
        .forEach(part ->
            part.edits()
                .forEach(edit ->
                    selection.grant(
                        Surroundings.least(part.path(), edit), Part.TOKENS_AROUND_EDIT, most)));
    studies.forEach(study ->
        study.surroundings.forEach(
            excerpt -> selection.add(excerpt.path(), excerpt, most * 6 / 10)));

    var interests =
        strongest(
            Stream.concat(
                studies.stream().flatMap(study -> study.interests.stream()), named(remarks)));
    var names =
        interests.stream()
            .map(Interest::name)
            .filter(name -> Names.isWorthChasing(Names.word(name)))
            .distinct()
            .limit(MOST_NAMES)
            .toList();
    var clues = new Clues(sources, new Mentions(names, endings(batch.paths()), sources));
    var ranked =
        interests.stream()
            .limit(4 * MOST_NAMES)
            .flatMap(interest -> clues.of(interest).stream())
            .filter(clue -> clue.score() >= LEAST_SCORE)
            .sorted(comparingDouble(Clue::score).reversed())
            .toList();
    follow(ranked, selection, most, batch.paths());

    for (var path : batch.paths()) {
      if (!FileKind.isTest(path) && FileKind.of(path) != FileKind.DOCUMENT) {
        sources
            .text(path)
            .ifPresent(text ->
                selection.add(
                    path,
                    Excerpt.range(path, 1, text.lines().size(), ""),
                    Math.min(most, selection.tokens() + SHORT_FILE_TOKENS)));
      }
    }
    return selection;
  }

  private record Study(List<Excerpt> surroundings, List<Interest> interests) {}

  private Study study(Part part) {
    var outline = sources.outline(part.path());
    var surroundings =
        sources.text(part.path()).stream()
            .flatMap(text ->
                part.edits().stream()
                    .map(edit -> Surroundings.of(part.path(), text, outline, edit)))
            .toList();
    var nearby = new BitSet();
    surroundings.forEach(excerpt -> nearby.or(excerpt.lines()));
    var interests = Interest.in(part, nearby, sources);
    var used = Names.in(part.edits().stream().flatMap(edit -> edit.added().stream()));
    var imports =
        outline.imports().stream()
            .filter(each -> each.names().stream().anyMatch(used::contains))
            .map(each -> Excerpt.range(part.path(), each.line(), each.line(), ""));
    return new Study(Stream.concat(surroundings.stream(), imports).toList(), interests);
  }

  private static Stream<Interest> named(Map<String, String> remarks) {
    return remarks.entrySet().stream()
        .flatMap(remark ->
            Names.in(remark.getValue().lines()).stream()
                .filter(Names::isCompound)
                .map(name ->
                    new Interest(
                        Interest.Want.DEFINITION, name, "", remark.getKey(), NAMED_BY_A_REVIEWER)));
  }

  private static List<Interest> strongest(Stream<Interest> interests) {
    var seen = new HashSet<List<Object>>();
    return interests
        .sorted(comparingDouble(Interest::weight).reversed())
        .filter(interest ->
            seen.add(
                List.of(interest.want(), interest.name(), interest.qualifier(), interest.path())))
        .toList();
  }

  /**
   * Takes the clues in order, a few at a time, and parses until the budget for text or for parsing
   * is spent. Later clues can still lead to lines that are shown already.
   */
  private void follow(
      List<Clue> clues, Selection selection, long most, List<String> parsedAlready) {
    var parsed = new HashSet<>(parsedAlready);
    var allowance = most * PARSED_FOR_A_TOKEN;
    for (var from = 0; from < clues.size(); from += CLUES_AT_ONCE) {
      var some = clues.subList(from, Math.min(clues.size(), from + CLUES_AT_ONCE));
      var parses = new ArrayList<Callable<Outline>>();
      for (var clue : some) {
        var size =
            parsed.contains(clue.path()) || allowance <= 0 || selection.tokens() >= most * 95 / 100
                ? Integer.MAX_VALUE
                : sources.text(clue.path()).map(Text::length).orElse(Integer.MAX_VALUE);
        if (size <= allowance) {
          allowance -= size;
          parsed.add(clue.path());
          parses.add(() -> sources.outline(clue.path()));
        }
      }
      Interrupts.inParallel(PARSERS, parses);
      some.stream()
          .filter(clue -> parsed.contains(clue.path()))
          .forEach(clue ->
              clue.excerpts()
                  .apply(sources.outline(clue.path()))
                  .forEach(excerpt -> selection.add(clue.about(), excerpt, most)));
    }
  }

  /** The files in which a name from one of {@code paths} may be defined or used. */
  static Set<String> endings(Collection<String> paths) {
    var endings = new TreeSet<String>();
    for (var path : paths) {
      endings.addAll(
          Language.of(path)
              .map(Language::familyEndings)
              .orElseGet(() ->
                  FileKind.of(path) == FileKind.DOCUMENT && paths.size() > 1
                      ? List.of()
                      : List.copyOf(FileKind.SOURCE_ENDINGS)));
    }
    return endings;
  }
}
