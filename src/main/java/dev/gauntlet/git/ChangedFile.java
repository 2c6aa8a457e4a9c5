package dev.gauntlet.git;

import dev.gauntlet.secrets.Secret;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One file of a change. A deleted file has its last path.
 *
 * @param before absent for an added file
 * @param after absent for a deleted file
 * @param addedSecrets those that lie on added lines
 */
public record ChangedFile(
    String path,
    String oldPath,
    Optional<Version> before,
    Optional<Version> after,
    Content content,
    List<Edit> edits,
    List<Secret> addedSecrets) {

  /** Only text has edits; a link's text is its target, and a submodule's is its commit. */
  public enum Content {
    TEXT,
    BINARY,
    TOO_LARGE
  }

  /** One side of the file, with git's mode and what its text does not show. */
  public record Version(String mode, String id, boolean crlf, boolean hasNul) {
    public boolean isSubmodule() {
      return mode.equals("160000");
    }

    public boolean isLink() {
      return mode.equals("120000");
    }

    public boolean isExecutable() {
      return mode.equals("100755");
    }
  }

  public boolean isRenamed() {
    return !path.equals(oldPath);
  }

  public boolean isDeleted() {
    return after.isEmpty();
  }

  /** Whether every side that exists is an ordinary file. */
  public boolean isRegular() {
    return Stream.concat(before.stream(), after.stream())
        .noneMatch(side -> side.isLink() || side.isSubmodule());
  }

  public boolean changesMode() {
    return differs(Version::mode);
  }

  public boolean changesLineEndings() {
    return differs(Version::crlf);
  }

  private boolean differs(Function<Version, Object> aspect) {
    return before.isPresent() && after.isPresent() && !before.map(aspect).equals(after.map(aspect));
  }

  public FileKind kind() {
    return FileKind.of(path);
  }

  public Stream<String> addedLines() {
    return edits.stream().flatMap(edit -> edit.added().stream());
  }

  public Stream<String> removedLines() {
    return edits.stream().flatMap(edit -> edit.removed().stream());
  }

  public int changedLines() {
    return edits.stream().mapToInt(Edit::size).sum();
  }
}
