package dev.gauntlet.review.memory;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.review.anchor.Anchor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changed lines that earlier reviews read, known by content so that they may move. */
final class ReviewedLines {
  private final Map<String, Set<Integer>> byPath = new HashMap<>();
  private final Map<String, String> renames = new HashMap<>();

  ReviewedLines(Map<String, Set<Integer>> earlier, List<ChangedFile> files) {
    var present = files.stream().map(ChangedFile::path).collect(toSet());
    var vanished = new HashMap<Integer, String>();
    earlier.forEach((path, lines) -> {
      if (!present.contains(path)) {
        lines.forEach(line -> vanished.put(line, path));
      }
    });
    for (var file : files) {
      if (!earlier.containsKey(file.path())) {
        formerName(file, earlier, vanished)
            .filter(path -> !present.contains(path))
            .ifPresent(path -> renames.putIfAbsent(path, file.path()));
      }
    }
    earlier.forEach((path, lines) -> {
      if (present.contains(nameNow(path))) {
        byPath.put(nameNow(path), lines);
      }
    });
  }

  /** Git sees only the base's names, and the head of an earlier review may be gone. */
  private static Optional<String> formerName(
      ChangedFile file, Map<String, Set<Integer>> earlier, Map<Integer, String> vanished) {
    if (earlier.containsKey(file.oldPath())) {
      return Optional.of(file.oldPath());
    }
    return hashes(file).stream()
        .map(vanished::get)
        .filter(Objects::nonNull)
        .collect(groupingBy(path -> path, counting()))
        .entrySet()
        .stream()
        .filter(shared ->
            shared.getValue() * 2 >= earlier.getOrDefault(shared.getKey(), Set.of()).size())
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  String nameNow(String earlierPath) {
    return renames.getOrDefault(earlierPath, earlierPath);
  }

  /** Whether every changed line at {@code anchor} was read before. */
  boolean hold(Anchor.Changed anchor) {
    var known = byPath.get(anchor.file().path());
    return known != null
        && anchor.file().edits().stream()
            .flatMap(edit ->
                anchor.removed()
                    ? hashes(
                        '-', edit.removed(), i -> anchor.code().contains(edit.removed().get(i)))
                    : hashes(
                        '+',
                        edit.added(),
                        i ->
                            anchor.line() <= edit.newLine() + i
                                && edit.newLine() + i <= anchor.endLine()))
            .allMatch(known::contains);
  }

  /** These lines, and those of the files that have now been read. */
  Map<String, Set<Integer>> with(Stream<ChangedFile> read) {
    var all = new HashMap<>(byPath);
    read.forEach(file -> all.put(file.path(), hashes(file)));
    return all;
  }

  private static Set<Integer> hashes(ChangedFile file) {
    return file.edits().stream()
        .flatMap(edit ->
            Stream.concat(
                hashes('-', edit.removed(), _ -> true), hashes('+', edit.added(), _ -> true)))
        .collect(toSet());
  }

  /** A line counts together with the one before, or a new {@code return null;} would seem old. */
  private static Stream<Integer> hashes(char marker, List<String> lines, IntPredicate wanted) {
    return IntStream.range(0, lines.size())
        .filter(wanted)
        .mapToObj(i ->
            Objects.hash(marker, i == 0 ? "" : lines.get(i - 1).strip(), lines.get(i).strip()));
  }
}
