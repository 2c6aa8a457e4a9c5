package dev.gauntlet.bench;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.cli.Shell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Costs by the size of the input. The last column is the growth between the two before it. */
final class Table {
  interface Cell {
    List<Number> figures();
  }

  private record Count(long value) implements Cell {
    @Override
    public List<Number> figures() {
      return List.of(value);
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%,d", value);
    }
  }

  private final Shell shell;
  private final String title;
  private final Map<String, List<Cell>> rows = new LinkedHashMap<>();

  Table(Shell shell, String title) {
    this.shell = shell;
    this.title = title;
  }

  void add(String row, long count) {
    add(row, new Count(count));
  }

  void add(String row, Cell cell) {
    shell.err().println(row + ": " + cell);
    rows.computeIfAbsent(row, _ -> new ArrayList<>()).add(cell);
  }

  void print() {
    print(
        shell,
        List.of(title, "Small", "Large", "Ten times that", "Growth"),
        rows.entrySet().stream().map(row -> line(row.getKey(), row.getValue())).toList());
  }

  /** As Markdown. */
  static void print(Shell shell, List<String> headings, List<List<String>> lines) {
    shell.out().println();
    Stream.concat(Stream.of(headings, Collections.nCopies(headings.size(), "---")), lines.stream())
        .forEach(line -> shell.out().println("| " + String.join(" | ", line) + " |"));
    shell.out().flush();
  }

  /** What takes no input has one cell. */
  private static List<String> line(String name, List<Cell> cells) {
    if (cells.size() == 1) {
      return List.of(name, cells.getFirst().toString(), "", "", "");
    }
    var large = cells.get(1).figures();
    var tenfold = cells.get(2).figures();
    var growth =
        IntStream.range(0, large.size())
            .mapToObj(i ->
                String.format(
                    Locale.ROOT,
                    "×%.1f",
                    tenfold.get(i).doubleValue() / large.get(i).doubleValue()))
            .collect(joining(", "));
    return List.of(
        name, cells.get(0).toString(), cells.get(1).toString(), cells.get(2).toString(), growth);
  }
}
