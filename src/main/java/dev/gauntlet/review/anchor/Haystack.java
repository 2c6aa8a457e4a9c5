package dev.gauntlet.review.anchor;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.review.prompt.Listing;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines with their white space taken out, in which a quote is found however it was wrapped. */
final class Haystack {
  private static final char NEXT_LINE = 0x85;
  private static final int MOST_LINES_BETWEEN = 10;

  private final List<String> lines;
  private final String text;

  /** Where each line starts in {@link #text}, and then where the last one ends. */
  private final int[] starts;

  Haystack(List<String> lines) {
    this.lines = lines;
    var all = new StringBuilder();
    starts = new int[lines.size() + 1];
    for (var i = 0; i < lines.size(); i++) {
      starts[i + 1] = all.append(squash(lines.get(i))).length();
    }
    text = all.toString();
  }

  /** Lines count from 1; {@code whole} means that the quote covers them from end to end. */
  record Match(int first, int last, boolean whole) {}

  /** The {@code wanted} place of {@code quote} that is nearest to {@code line}. */
  Optional<Match> nearest(String quote, int line, Predicate<Match> wanted) {
    var needle = squash(quote);
    if (needle.isEmpty()) {
      return Optional.empty();
    }
    var cited = Math.clamp(line, 1, lines.size() + 1);
    var from = startOf(cited);
    IntUnaryOperator back = at -> text.lastIndexOf(needle, at - 1);
    IntUnaryOperator forth = at -> text.indexOf(needle, at + 1);
    return Stream.of(
            IntStream.iterate(back.applyAsInt(from), at -> at >= 0, back),
            IntStream.iterate(forth.applyAsInt(from - 1), at -> at >= 0, forth))
        .map(places ->
            places.mapToObj(at -> match(at, at + needle.length())).filter(wanted).findFirst())
        .flatMap(Optional::stream)
        .min(comparingInt(match -> Math.abs(match.first - cited)));
  }

  /** The places where all lines of {@code quote} start lines in their order, with a few between. */
  Stream<Match> apart(String quote) {
    var pieces = quote.lines().map(Haystack::squash).filter(piece -> !piece.isEmpty()).toList();
    return pieces.size() < 2
        ? Stream.empty()
        : IntStream.rangeClosed(1, size())
            .filter(line -> opens(line, pieces.getFirst()))
            .mapToObj(line -> apartFrom(line, pieces))
            .flatMap(Optional::stream);
  }

  private Optional<Match> apartFrom(int first, List<String> pieces) {
    var found = 0;
    for (var line = first; line <= size() && line - first - found <= MOST_LINES_BETWEEN; line++) {
      if (opens(line, pieces.get(found)) && ++found == pieces.size()) {
        return Optional.of(new Match(first, line, false));
      }
    }
    return Optional.empty();
  }

  private boolean opens(int line, String piece) {
    return startOf(line) + piece.length() <= startOf(line + 1)
        && text.startsWith(piece, startOf(line));
  }

  boolean holds(String quote) {
    return nearest(quote, 1, _ -> true).isPresent();
  }

  int size() {
    return lines.size();
  }

  List<String> code(Match match) {
    return lines.subList(match.first - 1, match.last);
  }

  private Match match(int from, int to) {
    var first = lineAt(from);
    var last = lineAt(to - 1);
    return new Match(first, last, from == startOf(first) && to == startOf(last + 1));
  }

  private int startOf(int line) {
    return starts[line - 1];
  }

  /** The last line that starts at or before {@code offset}; blank lines share a start. */
  private int lineAt(int offset) {
    var low = 1;
    var high = lines.size();
    while (low < high) {
      var middle = (low + high + 1) / 2;
      if (startOf(middle) <= offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  static String squash(String text) {
    var kept = new StringBuilder(text.length());
    text.chars()
        .filter(c -> !Character.isWhitespace(c) && !Character.isSpaceChar(c))
        .filter(c -> c != NEXT_LINE && c != Listing.ODD_BREAK)
        .forEach(c -> kept.append((char) c));
    return kept.toString();
  }
}
