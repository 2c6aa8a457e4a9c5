package dev.gauntlet.checks.coverage;

import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.SourcePaths;
import dev.gauntlet.git.Repository;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Any number of coverage reports on one tree, merged as their tools would merge them. */
public final class LineCoverage {
  /** Over all reports. A few bytes can stand for any number of lines. */
  private static final int MOST_ENTRIES = 3_000_000;

  private static final int ENTRIES_OF_A_FILE = 20;

  private final Repository repository;
  private final String tree;
  private final Map<String, Map<Format, Hits>> files = new TreeMap<>();
  private final Set<String> ambiguous = new HashSet<>();
  private final Map<String, Set<String>> names = new HashMap<>();
  private @Nullable SourcePaths sources;
  private int entries;

  private record Measured(String path, Hits hits) {}

  public LineCoverage(Repository repository, String tree) {
    this.repository = repository;
    this.tree = tree;
  }

  /** Adds a file that has to be a coverage report. Throws {@link ReportException}. */
  public LineCoverage add(ReportFile report) {
    if (!offer(report)) {
      throw new ReportException(
          report.name(),
          "holds no coverage in a format that Gauntlet reads: LCOV, Cobertura, JaCoCo XML, a Go"
              + " profile, or the JSON of Istanbul, coverage.py or SimpleCov.");
    }
    return this;
  }

  /**
   * Adds the file if it is a coverage report. Throws {@link ReportException}, and adds nothing, for
   * one that is damaged or matches no file of the tree.
   */
  public boolean offer(ReportFile report) {
    for (var format : Format.values()) {
      var found = new ArrayList<Measured>();
      if (read(format, report, found)) {
        merge(format, report, found);
        return true;
      }
    }
    return false;
  }

  /** The files that some report measured, as the tree names them. */
  public Set<String> paths() {
    return Collections.unmodifiableSet(files.keySet());
  }

  public Optional<FileCoverage> of(String path) {
    return Optional.ofNullable(files.get(path))
        .map(formats -> {
          var ruby = formats.get(Format.SIMPLECOV);
          if (ruby != null) {
            repository
                .text(tree, path)
                .ifPresent(source -> JsonFormats.excludeNocov(source.lines(), ruby));
          }
          return Hits.across(formats.values());
        });
  }

  /** What the reports call the file at {@code path}. */
  public Set<String> namesOf(String path) {
    return names.getOrDefault(path, Set.of());
  }

  /** Whether a report has a path that may mean this file, or just as well another. */
  public boolean isAmbiguous(String path) {
    return ambiguous.contains(path);
  }

  private boolean read(Format format, ReportFile report, List<Measured> found) {
    try {
      return format.reader.read(
          report,
          path -> {
            count(ENTRIES_OF_A_FILE, report);
            found.add(new Measured(path, new Hits(() -> count(1, report))));
            return found.getLast().hits;
          });
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new ReportException(
          report.name(), "is damaged or cut short (%s). Write it again.".formatted(e.getMessage()));
    }
  }

  private void count(int more, ReportFile report) {
    entries += more;
    if (entries > MOST_ENTRIES) {
      throw new ReportException(
          report.name(),
          "takes coverage past %s and branches. Measure less in one review."
              .formatted(Wording.count(MOST_ENTRIES, "line")));
    }
  }

  private void merge(Format format, ReportFile report, List<Measured> found) {
    if (sources == null) {
      sources = new SourcePaths(repository.paths(tree));
    }
    var meant =
        sources.resolve(found.stream().map(Measured::path).distinct().toList(), report.name());
    if (meant.values().stream().allMatch(List::isEmpty)) {
      throw new ReportException(
          report.name(),
          found.isEmpty()
              ? "measures no file. Check that the tests ran with coverage on."
              : "matches no source file: it names %s. Write it from this repository, at this commit."
                  .formatted(Wording.some(meant.keySet(), 2)));
    }
    for (var measured : found) {
      var paths = meant.getOrDefault(measured.path, List.of());
      if (paths.size() != 1) {
        ambiguous.addAll(paths);
        continue;
      }
      names.computeIfAbsent(paths.getFirst(), _ -> new HashSet<>()).add(measured.path);
      var known =
          files
              .computeIfAbsent(paths.getFirst(), _ -> new EnumMap<>(Format.class))
              .putIfAbsent(format, measured.hits);
      if (known != null && format == Format.SIMPLECOV) {
        known.addWithNullWinning(measured.hits);
      } else if (known != null) {
        known.add(measured.hits);
      }
    }
  }
}
