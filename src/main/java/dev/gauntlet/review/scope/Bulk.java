package dev.gauntlet.review.scope;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Files that changed in one mechanical way, of which a sample is read.
 *
 * @param pattern in words, such as "a pure rename"
 */
public record Bulk(String pattern, List<ChangedFile> files) {
  private static final int LEAST_REPEATS = 5;
  private static final int LEAST_SAMPLE = 3;
  private static final int MOST_SAMPLE = 10;

  /** What the files of one group share: how their paths changed, and how their content did. */
  private record Likeness(Substitution move, Mechanics mechanics) {}

  /** A file belongs to a group only if all of its edits do. */
  static List<Bulk> in(List<ChangedFile> files, Repository repository) {
    var plain = files.stream().filter(Bulk::isPlainlyEdited).toList();
    var kinds =
        Interrupts.inParallel(
            Runtime.getRuntime().availableProcessors(),
            plain.stream()
                .<Callable<Optional<Mechanics>>>map(file -> () -> Mechanics.of(file, repository))
                .toList());
    var groups = new LinkedHashMap<Likeness, List<ChangedFile>>();
    for (var i = 0; i < plain.size(); i++) {
      var file = plain.get(i);
      kinds
          .get(i)
          .map(kind -> new Likeness(Substitution.inPath(file.oldPath(), file.path()), kind))
          .ifPresent(kind -> groups.computeIfAbsent(kind, _ -> new ArrayList<>()).add(file));
    }
    return groups.entrySet().stream()
        .filter(group -> group.getValue().size() >= LEAST_REPEATS)
        .map(group -> new Bulk(group.getKey().mechanics().describe(), group.getValue()))
        .toList();
  }

  private static boolean isPlainlyEdited(ChangedFile file) {
    return file.before().isPresent()
        && !file.isDeleted()
        && file.isRegular()
        && !file.changesMode()
        && file.kind() != FileKind.INSTRUCTIONS
        && file.kind() == FileKind.of(file.oldPath())
        && FileKind.ending(file.path()).equals(FileKind.ending(file.oldPath()))
        && FileKind.isTest(file.path()) == FileKind.isTest(file.oldPath());
  }

  /** Evenly spaced in path order, with the first and the last. */
  public List<ChangedFile> sample() {
    var size = Math.clamp((long) Math.sqrt(files.size()), LEAST_SAMPLE, MOST_SAMPLE);
    return IntStream.range(0, size)
        .mapToObj(i -> files.get(i * (files.size() - 1) / (size - 1)))
        .toList();
  }

  String declaration() {
    return "%d of %s with %s were read, evenly spaced in path order."
        .formatted(sample().size(), Wording.count(files.size(), "file"), pattern);
  }

  /** The rows of all its files, given those of the sample: the rest are as sure as that is. */
  public Stream<Coverage> coverage(Function<String, Coverage> sampledRow) {
    var sampled =
        sample().stream()
            .collect(
                toMap(
                    ChangedFile::path,
                    file -> sampledRow.apply(file.path()),
                    (one, _) -> one,
                    LinkedHashMap::new));
    var gravest = sampled.values().stream().min(comparing(Coverage::outcome)).orElseThrow();
    return files.stream()
        .map(ChangedFile::path)
        .map(path -> {
          var own = sampled.get(path);
          if (own != null) {
            return own.outcome() == Coverage.Outcome.CLEAN
                ? new Coverage(path, Coverage.Outcome.SPOT_CHECKED, own.note())
                : own;
          }
          return switch (gravest.outcome()) {
            case SKIPPED -> Coverage.skipped(path, requireNonNull(gravest.note()));
            case FINDING ->
                new Coverage(
                    path,
                    Coverage.Outcome.SPOT_CHECKED,
                    "not in the sample; the finding in " + gravest.path() + " may hold here too");
            case CLEAN, SPOT_CHECKED ->
                new Coverage(path, Coverage.Outcome.SPOT_CHECKED, "not in the sample");
          };
        });
  }
}
