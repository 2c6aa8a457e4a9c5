package dev.gauntlet.review.evidence;

import dev.gauntlet.checks.coverage.FileCoverage;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The executable lines that a change adds to one file, and which of them the tests ran.
 *
 * @param measured false where no report has the file, so that none of them is known to run
 * @param missed runs of lines that never ran, with no line that did between them
 */
record AddedLines(
    String path,
    Text text,
    boolean measured,
    int executable,
    List<List<Integer>> missed,
    List<Integer> partial) {

  static AddedLines measured(ChangedFile file, Text text, FileCoverage coverage) {
    var lines =
        numbers(file)
            .filter(line -> coverage.ran(line) || coverage.missed().contains(line))
            .filter(CodeLines.ofMeasured(text))
            .boxed()
            .toList();
    var added = numbers(file).boxed().collect(Collectors.toSet());
    var runs = new ArrayList<List<Integer>>();
    for (int line : lines) {
      if (!coverage.ran(line)) {
        if (runs.isEmpty()
            || !IntStream.range(runs.getLast().getLast(), line)
                .allMatch(between -> added.contains(between) && !coverage.ran(between))) {
          runs.add(new ArrayList<>());
        }
        runs.getLast().add(line);
      }
    }
    return new AddedLines(
        file.path(),
        text,
        true,
        lines.size(),
        runs,
        lines.stream().filter(coverage.partial()::contains).toList());
  }

  static AddedLines unmeasured(ChangedFile file, Text text) {
    var lines = numbers(file).filter(CodeLines.ofUnmeasured(file.path(), text)).boxed().toList();
    return new AddedLines(
        file.path(),
        text,
        false,
        lines.size(),
        lines.isEmpty() ? List.of() : List.of(lines),
        List.of());
  }

  int ran() {
    return executable - missed.stream().mapToInt(List::size).sum();
  }

  private static IntStream numbers(ChangedFile file) {
    return file.edits().stream()
        .flatMapToInt(edit -> IntStream.range(edit.newLine(), edit.newEnd()));
  }
}
