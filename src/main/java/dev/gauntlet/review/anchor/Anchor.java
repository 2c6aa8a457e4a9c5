package dev.gauntlet.review.anchor;

import dev.gauntlet.git.ChangedFile;
import java.util.List;

/** Where a quote stands. */
public sealed interface Anchor {

  /**
   * On changed lines.
   *
   * @param code the lines themselves
   * @param removed whether the change took them out
   * @param replaceable whether the quote is exactly these lines of the head
   */
  record Changed(
      ChangedFile file,
      int line,
      int endLine,
      List<String> code,
      boolean removed,
      boolean replaceable)
      implements Anchor {

    /** Tells equal lines of a file apart, and stays the same when a rebase moves them. */
    public String placeInEdits() {
      var before = file.edits().stream().filter(edit -> edit.newLine() <= line).toList();
      var lines =
          before.stream()
              .mapToInt(edit -> Math.min(line - edit.newLine(), edit.added().size()))
              .sum();
      return before.size() + ":" + (file.isDeleted() ? line : lines);
    }

    /** This place for a quote that holds more than these lines. */
    Changed inPart() {
      return new Changed(file, line, endLine, code, removed, false);
    }
  }

  record Untouched(String path, int line) implements Anchor {}

  record Nowhere() implements Anchor {}
}
