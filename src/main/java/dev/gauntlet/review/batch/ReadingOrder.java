package dev.gauntlet.review.batch;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.review.panel.Panel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Puts the riskiest files first, and related ones side by side, so that they share a batch. */
public final class ReadingOrder {
  private static final Comparator<Key> ORDER =
      comparingInt(Key::risk).reversed().thenComparing(Key::path).thenComparing(Key::follows);

  private ReadingOrder() {}

  private record Key(int risk, String path, boolean follows) {}

  public static List<ChangedFile> of(List<ChangedFile> files, Panel panel) {
    var sources = new HashMap<String, TreeMap<String, Key>>();
    for (var file : files) {
      if (file.kind() == FileKind.SOURCE && !FileKind.isTest(file.path())) {
        sources
            .computeIfAbsent(FileKind.subject(file.path()), _ -> new TreeMap<>())
            .put(file.path(), keyOf(file, panel));
      }
    }
    var keys = new HashMap<String, Key>();
    for (var file : files) {
      var namesakes =
          FileKind.isTest(file.path()) ? sources.get(FileKind.subject(file.path())) : null;
      keys.put(
          file.path(),
          namesakes == null ? keyOf(file, panel) : afterNearest(file.path(), namesakes));
    }
    return files.stream()
        .sorted(comparing(file -> requireNonNull(keys.get(file.path())), ORDER))
        .toList();
  }

  /** The path with the longest common start is next to the test's in path order. */
  private static Key afterNearest(String test, NavigableMap<String, Key> sources) {
    return Stream.of(sources.floorEntry(test), sources.ceilingEntry(test))
        .filter(Objects::nonNull)
        .map(Map.Entry::getValue)
        .max(comparingInt(source -> Arrays.mismatch(source.path.toCharArray(), test.toCharArray())))
        .map(source -> new Key(source.risk, source.path, true))
        .orElseThrow();
  }

  private static Key keyOf(ChangedFile file, Panel panel) {
    var byKind =
        switch (file.kind()) {
          case SOURCE, INSTRUCTIONS -> 3;
          case OTHER -> 2;
          case DOCUMENT -> 0;
        };
    return new Key(
        FileKind.isTest(file.path()) ? 1 : byKind + 2 * panel.leads(file.path()).size(),
        file.path(),
        false);
  }
}
