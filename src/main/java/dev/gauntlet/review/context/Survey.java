package dev.gauntlet.review.context;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.code.Language;
import dev.gauntlet.code.Outline;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.batch.Batch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The studies of some batches, and one search of the head for the names in all of them. */
final class Survey {
  /** More than there are processors, so that none idles while a task waits for git or a parser. */
  static final int PARSERS = 3 * Runtime.getRuntime().availableProcessors();

  private static final int MOST_NAMES = 250;

  private record Lead(Interest interest, Outline own) {}

  private final IdentityHashMap<Batch, List<Study>> studies = new IdentityHashMap<>();
  private final Clues clues;

  /** {@code remarks} are reviewers' words by path. */
  Survey(List<Batch> batches, Map<String, String> remarks, Sources sources) {
    batches.forEach(batch -> studies.put(batch, study(batch, remarks, sources)));
    var paths = batches.stream().flatMap(batch -> batch.paths().stream()).toList();
    clues =
        new Clues(
            sources, new Mentions(batches.stream().flatMap(this::names), endings(paths), sources));
  }

  Stream<Excerpt> surroundings(Batch batch) {
    return studiesOf(batch).flatMap(study -> study.surroundings().stream());
  }

  /** The best first. */
  List<Clue> clues(Batch batch) {
    return strongest(batch)
        .limit(4 * MOST_NAMES)
        .flatMap(lead -> clues.of(lead.interest, lead.own).stream())
        .filter(clue -> clue.score() >= Clue.LEAST_SCORE)
        .sorted(comparingDouble(Clue::score).reversed())
        .toList();
  }

  private static List<Study> study(Batch batch, Map<String, String> remarks, Sources sources) {
    var tasks = new ArrayList<Callable<Study>>();
    batch.parts().forEach(part -> tasks.add(() -> Study.of(part, sources)));
    remarks.forEach((path, words) -> tasks.add(() -> Study.ofRemarks(path, words, sources)));
    return Interrupts.inParallel(PARSERS, tasks);
  }

  private Stream<Study> studiesOf(Batch batch) {
    return requireNonNull(studies.get(batch)).stream();
  }

  private Stream<Lead> strongest(Batch batch) {
    var seen = new HashSet<Interest>();
    return studiesOf(batch)
        .flatMap(
            study -> study.interests().stream().map(interest -> new Lead(interest, study.own())))
        .filter(lead -> lead.interest.weight() >= Clue.LEAST_SCORE)
        .sorted(comparingDouble((Lead lead) -> lead.interest.weight()).reversed())
        .filter(lead -> seen.add(lead.interest.times(0)));
  }

  private Stream<String> names(Batch batch) {
    return strongest(batch)
        .map(lead -> lead.interest.name())
        .filter(name -> Names.isWorthChasing(Names.word(name)))
        .distinct()
        .limit(MOST_NAMES);
  }

  /** The files in which a name from one of {@code paths} may be defined or used. */
  private static Set<String> endings(Collection<String> paths) {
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
