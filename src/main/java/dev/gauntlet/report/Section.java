package dev.gauntlet.report;

import java.util.List;
import java.util.Locale;

/**
 * A part of a report.
 *
 * @param label trusted plain text, shown when the section is folded
 * @param noun what its items show, for saying how many were cut
 */
record Section(String label, String noun, List<Item> items) {

  static Section unlabelled(String noun, List<Item> items) {
    return new Section("", noun, items);
  }

  /** With the number of things in it after {@code title}. */
  static Section counted(String title, String noun, List<Item> items) {
    return new Section(String.format(Locale.ROOT, "%s (%,d)", title, sizeOf(items)), noun, items);
  }

  static long sizeOf(List<Item> items) {
    return items.stream().mapToLong(Item::size).sum();
  }
}
