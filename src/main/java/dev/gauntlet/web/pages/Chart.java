package dev.gauntlet.web.pages;

import dev.gauntlet.result.Worded;
import dev.gauntlet.store.Figures;
import dev.gauntlet.store.FindingMarks;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Findings by the day on which they were raised, stacked by fate. One unit of height is one
 * finding.
 */
record Chart(LocalDate first, LocalDate last, int width, int height, List<Bar> bars) {
  private static final int DAY = 10;

  /** A person's mark outweighs what became of the code. */
  enum Fate implements Worded {
    HELPED("fixed or useful"),
    REJECTED("declined or wrong"),
    UNDECIDED("undecided");

    private final String label;

    Fate(String label) {
      this.label = label;
    }

    static Fate of(Figures.Raised findings) {
      if (findings.mark() != null) {
        return findings.mark() == FindingMarks.Kind.USEFUL ? HELPED : REJECTED;
      }
      return switch (findings.state()) {
        case FIXED -> HELPED;
        case DECLINED -> REJECTED;
        case NEW, OPEN -> UNDECIDED;
      };
    }
  }

  record Bar(int x, int y, int count, Fate fate, String label) {}

  static Chart of(LocalDate first, LocalDate last, List<Figures.Raised> findings) {
    var byDay = findings.stream().collect(Collectors.groupingBy(Figures.Raised::day));
    var height =
        byDay.values().stream().mapToInt(day -> Tally.count(day, _ -> true)).max().orElse(0);
    var bars = new ArrayList<Bar>();
    var x = 0;
    for (var day : first.datesUntil(last.plusDays(1)).toList()) {
      var y = height;
      for (var fate : Fate.values()) {
        var count = Tally.count(byDay.getOrDefault(day, List.of()), some -> Fate.of(some) == fate);
        y -= count;
        if (count > 0) {
          bars.add(new Bar(x + 1, y, count, fate, "%s: %d %s".formatted(day, count, fate.label)));
        }
      }
      x += DAY;
    }
    return new Chart(first, last, x, height, bars);
  }
}
