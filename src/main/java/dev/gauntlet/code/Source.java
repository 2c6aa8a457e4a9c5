package dev.gauntlet.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A text as the UTF-8 bytes that tree-sitter counts in. */
final class Source {
  static final int MOST_BYTES = 1 << 20;
  private static final int LONGEST_WRITTEN_LINE = 1000;

  private final String text;
  private final byte[] bytes;
  private final int[] lineStarts;

  Source(String written) {
    // Scanners take a NUL for the end of the text, and some need the last line to be ended.
    text = written.replace('\0', ' ') + "\n";
    bytes = text.getBytes(UTF_8);
    var starts = IntStream.builder().add(0);
    for (var i = 0; i < bytes.length; i++) {
      if (bytes[i] == '\n') {
        starts.add(i + 1);
      }
    }
    lineStarts = starts.build().toArray();
  }

  boolean isHugeOrMinified() {
    var inLongLines =
        IntStream.range(1, lineStarts.length)
            .map(line -> lineStarts[line] - lineStarts[line - 1])
            .filter(length -> length > LONGEST_WRITTEN_LINE)
            .sum();
    return bytes.length > MOST_BYTES || inLongLines > bytes.length / 2;
  }

  /** Copies from {@code offset} on, up to the end of a line if one fits, and counts the bytes. */
  int read(byte[] buffer, int offset) {
    var start = Math.min(offset, bytes.length);
    var end = Math.min(bytes.length, start + buffer.length);
    var lineStart = lineStarts[line(end) - 1];
    var length = (lineStart > start ? lineStart : end) - start;
    System.arraycopy(bytes, start, buffer, 0, length);
    return length;
  }

  String text() {
    return text;
  }

  String text(Span span) {
    return new String(bytes, span.start(), span.end() - span.start(), UTF_8);
  }

  int line(int offset) {
    var found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Some nodes take in the line break after them, which does not count. */
  int lastLine(Span span) {
    return line(Math.max(span.start(), skipSpaceBack(span.end()) - 1));
  }

  boolean startsLine(Span span) {
    var previous = skipSpaceBack(span.start());
    return previous == 0 || line(previous - 1) < line(span.start());
  }

  boolean endsLine(Span span) {
    var next = skipSpaceBack(span.end());
    while (bytes[next] != '\n' && isSpace(bytes[next])) {
      next++;
    }
    return bytes[next] == '\n';
  }

  /** What stands before {@code span} on its line. */
  String indentation(Span span) {
    return text(new Span(lineStarts[line(span.start()) - 1], span.start()));
  }

  /** Where the white space that ends at {@code end} starts. */
  int skipSpaceBack(int end) {
    while (end > 0 && isSpace(bytes[end - 1])) {
      end--;
    }
    return end;
  }

  boolean hasBefore(int end, String ascii) {
    var start = end - ascii.length();
    for (var i = 0; start >= 0 && i < ascii.length(); i++) {
      if (bytes[start + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return start >= 0;
  }

  /** The identifier that ends at {@code end}, without a leading sigil; empty if there is none. */
  String wordBefore(int end) {
    var start = end;
    while (start > 0 && isInWord(bytes[start - 1])) {
      start--;
    }
    return text(new Span(start + 1 < end && bytes[start] == '$' ? start + 1 : start, end));
  }

  static boolean isSpace(int character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
  }

  private static boolean isInWord(byte b) {
    return b < 0 || b == '_' || b == '$' || Character.isLetterOrDigit(b);
  }
}
