package dev.gauntlet.code;

import java.util.Comparator;
import org.treesitter.TSNode;

/** The bytes of a {@link Source} from {@code start} up to, but without, {@code end}. */
record Span(int start, int end) {
  static final Comparator<Span> OUTERMOST_FIRST =
      (a, b) -> a.start == b.start ? b.end - a.end : a.start - b.start;

  static Span of(TSNode node) {
    return new Span(node.getStartByte(), node.getEndByte());
  }

  boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }
}
