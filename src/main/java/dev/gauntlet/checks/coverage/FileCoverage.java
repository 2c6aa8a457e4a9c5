package dev.gauntlet.checks.coverage;

import java.util.NavigableSet;
import java.util.stream.Stream;

/**
 * The lines of one file that a tool measured. Each is in one set; any other line is not executable,
 * or was excluded on purpose.
 *
 * @param partial lines that ran, with a branch that was never taken
 */
public record FileCoverage(
    NavigableSet<Integer> covered, NavigableSet<Integer> missed, NavigableSet<Integer> partial) {

  public boolean ran(int line) {
    return covered.contains(line) || partial.contains(line);
  }

  /** The last line that was measured, or 0. */
  public int lastLine() {
    return Stream.of(covered, missed, partial)
        .filter(lines -> !lines.isEmpty())
        .mapToInt(NavigableSet::last)
        .max()
        .orElse(0);
  }
}
