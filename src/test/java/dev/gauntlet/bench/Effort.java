package dev.gauntlet.bench;

import java.util.List;
import picocli.CommandLine.Option;

/** How large the inputs are, and how often each is timed. */
final class Effort {
  @Option(names = "--quick", description = "Tiny inputs, once each: to try the benchmark itself.")
  boolean quick;

  int repeats(int usual) {
    return quick ? 1 : usual;
  }

  /** A small input, a large one and ten times that. */
  List<Integer> sizes(int small, int large) {
    return quick ? List.of(small, small, 10 * small) : List.of(small, large, 10 * large);
  }
}
