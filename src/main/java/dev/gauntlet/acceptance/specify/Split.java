package dev.gauntlet.acceptance.specify;

import dev.gauntlet.report.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals the pieces of a specification, in order, into parts that each fit a comment. */
final class Split {
  /** What JSON puts around a name, and around a file's names. */
  private static final int AROUND_NAME = 10;

  private static final int AROUND_FILE = 60;

  private final int room;
  private final List<List<String>> parts = new ArrayList<>();
  private int left;

  Split(int room) {
    this.room = room;
  }

  void add(String piece, int length) {
    if (length > left) {
      parts.add(new ArrayList<>());
      left = room;
    }
    parts.getLast().add(piece);
    left -= length;
  }

  /** A file is divided only where it is too long for a part of its own. */
  void addTests(String file, List<String> names) {
    var around = AROUND_FILE + Json.write(file).length();
    for (var from = 0; from < names.size(); ) {
      var length = around;
      var to = from;
      while (to < names.size() && (to == from || length + lengthOf(names.get(to)) <= room)) {
        length += lengthOf(names.get(to++));
      }
      add("retired tests %d to %d of %s".formatted(from + 1, to, file), length);
      from = to;
    }
  }

  Stream<String> parts() {
    return IntStream.range(0, parts.size())
        .mapToObj(
            index -> "Part %d: %s.".formatted(index + 1, String.join(", ", parts.get(index))));
  }

  private static int lengthOf(String name) {
    return AROUND_NAME + Json.write(name).length();
  }
}
