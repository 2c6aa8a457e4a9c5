package dev.gauntlet.review.context;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.code.Language;
import dev.gauntlet.code.Outline;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.batch.Batch;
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

  private final Map<Batch, List<Study>> studies = new IdentityHashMap<>();
  private final Map<Batch, List<Lead>> leads = new IdentityHashMap<>();
  private final Clues clues;

  /** {@code remarks} are reviewers' words by path. */
  Survey(List<Batch> batches, Map<String, String> remarks, Sources sources) {
    for (var batch : batches) {
      var ofParts =
          batch.parts().stream().<Callable<Study>>map(part -> () -> Study.of(part, sources));
      var ofRemarks =
          remarks.entrySet().stream()
              .<Callable<Study>>map(
                  remark -> () -> Study.ofRemarks(remark.getKey(), remark.getValue(), sources));
      var studied = Interrupts.inParallel(PARSERS, Stream.concat(ofParts, ofRemarks).toList());
      studies.put(batch, studied);
      leads.put(batch, strongest(studied));
    }
    var paths = batches.stream().flatMap(batch -> batch.paths().stream()).toList();
    clues =
        new Clues(
            sources,
            new Mentions(leads.values().stream().flatMap(Survey::names), endings(paths), sources));
  }

  Stream<Excerpt> surroundings(Batch batch) {
    return requireNonNull(studies.get(batch)).stream()
        .flatMap(study -> study.surroundings().stream());
  }

  /** The best first. */
  List<Clue> clues(Batch batch) {
    return requireNonNull(leads.get(batch)).stream()
        .limit(4 * MOST_NAMES)
        .flatMap(lead -> clues.of(lead.interest, lead.own).stream())
        .filter(clue -> clue.score() >= Clue.LEAST_SCORE)
        .sorted(comparingDouble(Clue::score).reversed())
        .toList();
  }

  private static List<Lead> strongest(List<Study> studies) {
    var seen = new HashSet<List<Object>>();
    return studies.stream()
        .flatMap(
            study -> study.interests().stream().map(interest -> new Lead(interest, study.own())))
        .filter(lead -> lead.interest.weight() >= Clue.LEAST_SCORE)
        .sorted(comparingDouble((Lead lead) -> lead.interest.weight()).reversed())
        .filter(lead ->
            seen.add(
                List.of(
                    lead.interest.want(),
                    lead.interest.name(),
                    lead.interest.qualifier(),
                    lead.interest.path())))
        .toList();
  }

  private static Stream<String> names(List<Lead> leads) {
    return leads.stream()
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
