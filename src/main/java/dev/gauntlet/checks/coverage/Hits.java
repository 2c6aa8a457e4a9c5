package dev.gauntlet.checks.coverage;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What reports of one format say of one file. */
final class Hits {
  private final Map<Integer, Boolean> lines = new HashMap<>();
  private final Map<Integer, Map<String, Boolean>> branches = new HashMap<>();
  private final Runnable count;

  /** {@code count} is told of every entry, and may refuse it. */
  Hits(Runnable count) {
    this.count = count;
  }

  void line(int number, boolean ran) {
    count.run();
    if (number > 0) {
      lines.merge(number, ran, Boolean::logicalOr);
    }
  }

  void branch(int line, String id, boolean taken) {
    count.run();
    branches.computeIfAbsent(line, _ -> new HashMap<>(4)).merge(id, taken, Boolean::logicalOr);
  }

  /** For a format that does not say which were taken, so that the best single run stands. */
  void branches(int line, int taken, int all) {
    if (all > 0) {
      branch(line, "all", taken >= all);
    }
  }

  void add(Hits other) {
    other.lines.forEach((number, ran) -> lines.merge(number, ran, Boolean::logicalOr));
    other.branches.forEach((line, ways) ->
        ways.forEach((id, taken) ->
            branches
                .computeIfAbsent(line, _ -> new HashMap<>(4))
                .merge(id, taken, Boolean::logicalOr)));
  }

  /** SimpleCov guesses at the lines of a file that a process never loaded, so null + 0 is null. */
  void addWithNullWinning(Hits other) {
    var guessed =
        Stream.concat(lines.keySet().stream(), other.lines.keySet().stream())
            .filter(line -> lines.containsKey(line) != other.lines.containsKey(line))
            .toList();
    add(other);
    guessed.forEach(line -> lines.remove(line, false));
  }

  void exclude(int line) {
    lines.remove(line);
  }

  /** Formats name branches differently, so a line is partial unless one saw all of them taken. */
  static FileCoverage across(Collection<Hits> formats) {
    var file = new FileCoverage(new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
    formats.stream()
        .flatMap(hits -> hits.lines.keySet().stream())
        .distinct()
        .forEach(line -> {
          var ways =
              formats.stream().flatMap(hits -> Stream.ofNullable(hits.branches.get(line))).toList();
          if (formats.stream().noneMatch(hits -> hits.lines.getOrDefault(line, false))) {
            file.missed().add(line);
          } else if (!ways.isEmpty()
              && ways.stream().allMatch(taken -> taken.containsValue(false))) {
            file.partial().add(line);
          } else {
            file.covered().add(line);
          }
        });
    return file;
  }
}
