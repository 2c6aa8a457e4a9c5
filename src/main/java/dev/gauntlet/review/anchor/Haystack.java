package dev.gauntlet.review.anchor;

import dev.gauntlet.review.prompt.Listing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lines with their white space taken out, in which a quote is found however it was wrapped. */
final class Haystack {
  private final List<String> lines;
  private final String text;

  /** For each line, where it ends in {@link #text}. */
  private final int[] ends;

  Haystack(List<String> lines) {
    this.lines = lines;
    var all = new StringBuilder();
    ends = new int[lines.size()];
    for (var i = 0; i < ends.length; i++) {
      ends[i] = all.append(squash(lines.get(i))).length();
    }
    text = all.toString();
  }

  /** Lines count from 1; {@code whole} means that the quote covers them from end to end. */
  record Match(int first, int last, boolean whole) {}

  /** Every place of {@code quote}, at most one for each first line. */
  List<Match> find(String quote) {
    var needle = squash(quote);
    var matches = new ArrayList<Match>();
    var at = needle.isEmpty() ? -1 : text.indexOf(needle);
    while (at >= 0) {
      var first = lineAt(at);
      var last = lineAt(at + needle.length() - 1);
      matches.add(
          new Match(
              first + 1,
              last + 1,
              at == (first == 0 ? 0 : ends[first - 1]) && at + needle.length() == ends[last]));
      at = text.indexOf(needle, ends[first]);
    }
    return matches;
  }

  int size() {
    return lines.size();
  }

  List<String> code(Match match) {
    return lines.subList(match.first - 1, match.last);
  }

  /** The first line that ends after {@code offset}. */
  private int lineAt(int offset) {
    var found = Arrays.binarySearch(ends, offset + 1);
    var line = found < 0 ? -found - 1 : found;
    while (line > 0 && ends[line - 1] > offset) {
      line--;
    }
    return line;
  }

  static String squash(String text) {
    var kept = new StringBuilder(text.length());
    text.chars()
        .filter(c -> !Character.isWhitespace(c) && c != Listing.ODD_BREAK)
        .forEach(c -> kept.append((char) c));
    return kept.toString();
  }
}
