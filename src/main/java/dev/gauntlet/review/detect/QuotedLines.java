package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the lines that a file only shows: those in a code fence, a long string or a heredoc. */
final class QuotedLines {
  private static final Pattern OPENING =
      Pattern.compile(
          "\"\"\"|'''|`{3,9}|(?<![\"'\\\\])`|(?m:^~~~)|(?<raw>\\br#\")"
              + "|(?<=[ (])<<[~<-]?[\"']?(?<heredoc>[A-Z_]{2,40})");

  private QuotedLines() {}

  /** Line numbers, from 1. A quotation that never ends is taken for a stray mark. */
  static BitSet of(List<String> lines) {
    var text = String.join("\n", lines);
    var quoted = new BitSet();
    var opening = OPENING.matcher(text);
    int line = 1;
    int position = 0;
    while (opening.find(position)) {
      var closing =
          opening.start("raw") >= 0
              ? "\"#"
              : requireNonNullElse(opening.group("heredoc"), opening.group());
      int end = text.indexOf(closing, opening.end());
      if (end < 0) {
        break;
      }
      int first = line + lineBreaks(text, position, opening.end());
      line = first + lineBreaks(text, opening.end(), end);
      quoted.set(first + 1, line + 1);
      position = end + closing.length();
    }
    return quoted;
  }

  private static int lineBreaks(String text, int start, int end) {
    return (int) text.substring(start, end).chars().filter(c -> c == '\n').count();
  }
}
