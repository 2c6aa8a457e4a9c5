package dev.gauntlet.bench;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** The time and the peak resident memory of one piece of work. */
record Cost(double seconds, long megabytes, String note) implements Table.Cell {
  static Cost since(long nanoTime, Node server) {
    return new Cost((System.nanoTime() - nanoTime) / 1e9, server.peakMegabytes(), "");
  }

  static Cost median(int repeats, Callable<Cost> work) throws Exception {
    var costs = new ArrayList<Cost>();
    while (costs.size() < repeats) {
      costs.add(work.call());
    }
    costs.sort(comparingDouble(Cost::seconds));
    return costs.get(repeats / 2);
  }

  @Override
  public List<Number> figures() {
    return List.of(seconds, megabytes);
  }

  @Override
  public String toString() {
    var time =
        seconds < 0.1
            ? String.format(Locale.ROOT, "%.1f ms", seconds * 1_000)
            : String.format(Locale.ROOT, "%.2f s", seconds);
    return time + ", " + megabytes + " MB" + note;
  }
}
