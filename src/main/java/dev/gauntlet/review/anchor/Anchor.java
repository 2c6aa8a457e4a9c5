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

    /** This place for a quote that holds more than these lines. */
    Changed inPart() {
      return new Changed(file, line, endLine, code, removed, false);
    }
  }

  record Untouched(String path, int line) implements Anchor {}

  record Nowhere() implements Anchor {}
}
