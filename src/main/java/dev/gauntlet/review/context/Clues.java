package dev.gauntlet.review.context;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.code.Outline;
import dev.gauntlet.review.context.Mention.Role;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Ranks the files that mention a name, without parsing any of them. */
final class Clues {

  private static final int MOST_NAMESAKES = 3;
  private static final int MOST_TEST_FILES = 2;
  private static final double UNCERTAIN = 0.6;
  private static final double EACH_FURTHER = 0.7;

  /** A name that more files than this use says little unless the code points at ours. */
  private static final int MOST_FILES_OF_A_RARE_NAME = 15;

  private final Sources sources;
  private final Mentions mentions;

  private final Sightings sightings;
  private final Map<String, Affinity> affinities = new ConcurrentHashMap<>();

  Clues(Sources sources, Mentions mentions) {
    this.sources = sources;
    this.mentions = mentions;
    this.sightings = new Sightings(sources, mentions);
  }

  private record Ranked(String path, int affinity) {}

  /** {@code own} has what the interest's own file defines under its name. */
  List<Clue> of(Interest interest, Outline own) {
    return switch (interest.want()) {
      case DEFINITION, SIBLINGS -> definitions(interest, own, false);
      case CALLERS -> callers(interest, interest.weight() >= Interest.BREAKING ? 8 : 3, false);
    };
  }

  /**
   * Unless {@code asked} for by a reviewer, a definition that may be a mere namesake is left out.
   */
  List<Clue> definitions(Interest interest, Outline own, boolean asked) {
    var name = interest.name();
    var candidates = new LinkedHashSet<>(mentions.byFile(name, Role.DEFINITION).keySet());
    // A file that is named after it, or after its receiver, may define it in an unusual way.
    mentions.byFile(name, Role.USE).keySet().stream()
        .filter(path -> at(path).isNamedAfter(name) || at(path).isNamedAfter(interest.qualifier()))
        .forEach(candidates::add);
    candidates.remove(interest.path());
    if (!own.named(name).isEmpty() && (asked || interest.mayMeanOwnFile())) {
      candidates.add(interest.path());
    }
    var from = affinityOf(interest.path());
    var ranked =
        best(
            candidates.stream()
                .map(path -> new Ranked(path, from.with(at(path), name, interest.qualifier()))));
    var fromOutside = from.isImported(name, interest.qualifier());
    // After a type's name, a plain word such as Combine belongs to that type and to no other.
    var afterType = interest.qualifier().matches("[A-Z].*");
    var telling =
        candidates.size() <= MOST_NAMESAKES
            && !fromOutside
            && (Names.isCompound(name)
                || (candidates.size() == 1 && !afterType && interest.weight() >= 3));
    var clues = new ArrayList<Clue>();
    for (var candidate :
        ranked.stream().limit(asked ? 2 * MOST_NAMESAKES : MOST_NAMESAKES).toList()) {
      var evident = candidate.affinity >= (fromOutside ? Affinity.IMPORTED : Affinity.EVIDENT);
      // Once the code points at one file, the others are namesakes; a sibling is wanted as such.
      var outdone =
          candidate.affinity + Affinity.EVIDENT <= ranked.getFirst().affinity
              && interest.want() != Interest.Want.SIBLINGS;
      if (asked || (!outdone && (evident || (telling && candidate.affinity >= 0)))) {
        var score =
            interest.weight() * (evident ? 1 : UNCERTAIN) * Math.pow(EACH_FURTHER, clues.size());
        clues.add(
            new Clue(
                score,
                interest.path(),
                candidate.path,
                () ->
                    candidate.path.equals(interest.path())
                        ? sightings.definitions(candidate.path, own, name)
                        : sightings.definitions(candidate.path, name)));
      }
    }
    return clues;
  }

  /** Tests are ranked on their own, so that they neither crowd out callers nor go missing. */
  List<Clue> callers(Interest interest, int mostFiles, boolean asked) {
    var name = interest.name();
    var uses = mentions.byFile(name, Role.USE);
    var importers = mentions.byFile(name, Role.IMPORT).keySet();
    var definers = mentions.byFile(name, Role.DEFINITION).keySet();
    var rare =
        asked
            || (definers.stream().filter(path -> !path.equals(interest.path())).count()
                    <= (Names.isCompound(name) ? MOST_NAMESAKES : 0)
                && (Names.isCompound(name) || uses.size() <= MOST_FILES_OF_A_RARE_NAME));
    var files = new LinkedHashSet<>(uses.keySet());
    files.addAll(importers);
    files.add(interest.path());
    var ranked =
        best(
            files.stream()
                .filter(path -> asked || path.equals(interest.path()) || !definers.contains(path))
                .map(path ->
                    new Ranked(
                        path, knowing(path, interest.path(), uses.getOrDefault(path, List.of())))));
    var clues = new ArrayList<Clue>();
    for (var tests : List.of(false, true)) {
      var score = interest.weight() * (tests ? UNCERTAIN : 1);
      for (var caller :
          ranked.stream()
              .filter(each -> at(each.path).isTest() == tests)
              .limit(tests ? MOST_TEST_FILES : mostFiles)
              .toList()) {
        var certain = rare || caller.affinity > Affinity.EVIDENT;
        if (certain
            || interest.weight() >= Interest.BREAKING
            || caller.affinity == Affinity.EVIDENT) {
          clues.add(
              new Clue(
                  score,
                  interest.path(),
                  caller.path,
                  () ->
                      certain
                              || affinityOf(caller.path).with(at(interest.path()), name, "")
                                  >= Affinity.EVIDENT
                          ? sightings.uses(caller.path, name, tests ? 1 : 3)
                          : List.of()));
          score *= EACH_FURTHER;
        }
      }
    }
    return clues;
  }

  /** How much a file's path and its lines suggest that it means the code in {@code changed}. */
  private int knowing(String path, String changed, List<Mention> uses) {
    var subject = at(changed).subject();
    var named =
        at(path).isNamedAfter(subject)
            || uses.stream().anyMatch(use -> use.qualifier().equals(subject));
    return (named ? 2 * Affinity.EVIDENT : 0) + at(path).nearnessTo(at(changed));
  }

  private Location at(String path) {
    return sources.location(path);
  }

  private Affinity affinityOf(String path) {
    return affinities.computeIfAbsent(path, _ -> Affinity.of(at(path), sources.imports(path)));
  }

  private static List<Ranked> best(Stream<Ranked> files) {
    return files.sorted(comparingInt(Ranked::affinity).reversed()).toList();
  }
}
