package dev.gauntlet.git;

import java.util.List;
import java.util.stream.Stream;

/**
 * One run of removed lines and the added lines that took their place. Lines count from 1; where
 * nothing was added, {@code newLine} is the line that now follows the gap.
 */
public record Edit(int oldLine, List<String> removed, int newLine, List<String> added) {

  /** The first line of the new file after this edit. */
  public int newEnd() {
    return newLine + added.size();
  }

  public int oldEnd() {
    return oldLine + removed.size();
  }

  public Stream<String> lines() {
    return Stream.concat(removed.stream(), added.stream());
  }

  public int size() {
    return removed.size() + added.size();
  }

  /** Two edits that do the same in turn. Needs a size of two or more. */
  public List<Edit> halves() {
    var gone = (removed.size() + 1) / 2;
    var come = added.size() / 2;
    return List.of(
        new Edit(oldLine, removed.subList(0, gone), newLine, added.subList(0, come)),
        new Edit(
            oldLine + gone,
            removed.subList(gone, removed.size()),
            newLine + come,
            added.subList(come, added.size())));
  }
}
