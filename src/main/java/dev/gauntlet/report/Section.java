package dev.gauntlet.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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

  /** For the first screen. Its trusted {@code heading} is kept as long as any item is. */
  static Section headed(String heading, String noun, List<Item> items) {
    return under("### " + heading, noun, items);
  }

  /** The same, with the {@code heading} in Markdown. */
  static Section under(String heading, String noun, List<Item> items) {
    var lead =
        items.stream()
            .map(Item::rank)
            .min(Comparator.naturalOrder())
            .map(rank -> Item.remark(heading, rank));
    return unlabelled(noun, Stream.concat(lead.stream(), items.stream()).toList());
  }

  /** With the number of things in it after {@code title}. */
  static Section counted(String title, String noun, List<Item> items) {
    return new Section(String.format(Locale.ROOT, "%s (%,d)", title, sizeOf(items)), noun, items);
  }

  static long sizeOf(List<Item> items) {
    return items.stream().mapToLong(Item::size).sum();
  }
}
