package dev.gauntlet.report;

import java.util.List;

/**
 * Closed Markdown that a report keeps or leaves out as a whole.
 *
 * @param size how many of its section's things it shows; none for a remark
 */
record Item(String markdown, Rank rank, int size) {

  /** From the last to be cut to the first. */
  enum Rank {
    VERDICT,
    OVERVIEW,
    BLOCKER,
    GAP,
    ROW,
    FINDING,
    SETTLED,
    MINOR_NOTE,
    METHOD,
    SKIPPED_FILE,
    COMMENT,
    SUPPRESSION,
    EXCLUDED_FILE,
    READ_FILE
  }

  static Item of(String markdown, Rank rank) {
    return new Item(markdown, rank, 1);
  }

  static Item remark(String markdown, Rank rank) {
    return new Item(markdown, rank, 0);
  }

  /** A blank line parts the items, except where one-line bullets make a list, or rows a table. */
  static String join(List<Item> items) {
    var joined = new StringBuilder();
    var inList = false;
    var inTable = false;
    for (var item : items) {
      var bullet = item.markdown.startsWith("- ") && !item.markdown.contains("\n");
      if (!joined.isEmpty()) {
        joined.append((inList && bullet) || (inTable && item.rank == Rank.ROW) ? "\n" : "\n\n");
      }
      joined.append(item.markdown);
      inList = bullet;
      inTable = item.rank == Rank.ROW;
    }
    return joined.toString();
  }
}
