package dev.gauntlet.checks.reports;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the files that a report names. Tools write paths from a build folder, a module or a
 * package, so a path and its file share only their ends. The files of one report share a root,
 * though, so the root that explains the most of them wins.
 */
public final class SourcePaths {
  private static final int MOST_CANDIDATES = 200;

  private final Map<String, List<String>> byEnding = new HashMap<>();

  /** What a report has in front of the shared end, and what the tree has. */
  private record Root(String reported, String folder) {}

  private record Match(String path, Root root, String ending) {}

  /** {@code tree} has the path of every file. */
  public SourcePaths(Collection<String> tree) {
    tree.forEach(path ->
        endings(path)
            .forEach(ending -> byEnding.computeIfAbsent(ending, _ -> new ArrayList<>()).add(path)));
  }

  /**
   * For each reported path, the file that it means: none, one, or several that cannot be told
   * apart. Folders in the report's own name, as in {@code web/coverage/lcov.info}, break a tie.
   */
  public Map<String, List<String>> resolve(Collection<String> reported, String reportName) {
    var votes = new HashMap<Root, Integer>();
    reported.forEach(
        path -> matches(path).forEach(match -> votes.merge(match.root, 1, Integer::sum)));
    var votesByPrefix = new HashMap<String, Integer>();
    votes.forEach((root, number) -> votesByPrefix.merge(root.reported, number, Math::max));
    var hints = Set.copyOf(words(reportName).toList());
    var likeliest =
        comparingInt((Match match) -> votes.getOrDefault(match.root, 0))
            .thenComparingInt(match -> match.ending.length())
            .thenComparingLong(match -> words(match.root.folder).filter(hints::contains).count())
            .thenComparing(match -> match.root.folder.isEmpty());
    var resolved = new LinkedHashMap<String, List<String>>();
    for (var path : reported) {
      var credible =
          matches(path).stream()
              .filter(match -> isCredible(match, votes.getOrDefault(match.root, 0), votesByPrefix))
              .toList();
      resolved.put(
          path,
          credible.stream()
              .max(likeliest)
              .map(best ->
                  credible.stream()
                      .filter(match -> likeliest.compare(match, best) == 0)
                      .map(Match::path)
                      .toList())
              .orElse(List.of()));
    }
    return resolved;
  }

  /** A bare name proves little, and what lies below a likelier root is a dependency or built. */
  private static boolean isCredible(Match match, int votes, Map<String, Integer> votesByPrefix) {
    var root = match.root;
    return (votes > 1
            || match.ending.contains("/")
            || root.reported.isEmpty()
            || root.folder.isEmpty())
        && FileKind.foldersOf(root.reported).stream()
            .noneMatch(above ->
                !above.equals(root.reported) && votesByPrefix.getOrDefault(above, 0) > votes);
  }

  private List<Match> matches(String reported) {
    var path = FileKind.resolve("", Wording.clip(reported, 1_000).replace('\\', '/'));
    var seen = new HashSet<String>();
    return endings(path)
        .flatMap(ending ->
            byEnding.getOrDefault(ending, List.of()).stream()
                .filter(seen::add)
                .map(file ->
                    new Match(file, new Root(before(ending, path), before(ending, file)), ending)))
        .limit(MOST_CANDIDATES)
        .toList();
  }

  /** The longest first. */
  public static Stream<String> endings(String path) {
    return FileKind.foldersOf(path).stream().map(folder -> path.substring(folder.length()));
  }

  private static String before(String ending, String path) {
    return path.substring(0, path.length() - ending.length());
  }

  private static Stream<String> words(String path) {
    return Stream.of(path.split("[^\\p{Alnum}]+")).filter(word -> !word.isEmpty());
  }
}
