package dev.gauntlet.review.batch;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import java.util.List;

/** What reviewers are shown in one call. */
public record Batch(List<Part> parts, Room room) {
  private static final int MOST_FILES = 40;
  private static final int LEAST_TO_SPLIT = 400;

  /** The files in batches, keeping their order. */
  public static List<Batch> of(List<ChangedFile> files, Room room) {
    return ofParts(partsOf(files, room), room);
  }

  /** A file is cut in the same way whatever else changed, so that its parts can be remembered. */
  public static List<Part> partsOf(List<ChangedFile> files, Room room) {
    return files.stream()
        .flatMap(file -> Part.of(file, file.edits()).cutTo(room.diff()).stream())
        .toList();
  }

  public static List<Batch> ofParts(List<Part> parts, Room room) {
    return pack(parts, room.diff(), room);
  }

  private static List<Batch> pack(List<Part> parts, long most, Room room) {
    var pieces = parts.stream().flatMap(part -> part.cutTo(most).stream()).toList();
    return Packing.inOrder(pieces, Part::tokens, most, MOST_FILES).stream()
        .map(group -> new Batch(group, room))
        .toList();
  }

  /** The same in smaller batches with less around them, given the size that was too much. */
  public List<Batch> smaller(long shownTokens) {
    return pack(
        parts,
        Math.max(tokens() * 6 / 10, LEAST_TO_SPLIT),
        new Room(Math.min(room.total() / 2, shownTokens)));
  }

  /** All that it has of one of its {@link #paths}, with the edits in order. */
  public Part partOf(String path) {
    var own = parts.stream().filter(part -> part.path().equals(path)).toList();
    var edits =
        own.stream()
            .flatMap(part -> part.edits().stream())
            .distinct()
            .sorted(comparingInt(Edit::newLine).thenComparingInt(Edit::oldLine))
            .toList();
    return Part.of(own.getFirst().file(), edits);
  }

  public long tokens() {
    return parts.stream().mapToLong(Part::tokens).sum();
  }

  public List<String> paths() {
    return parts.stream().map(Part::path).distinct().toList();
  }
}
