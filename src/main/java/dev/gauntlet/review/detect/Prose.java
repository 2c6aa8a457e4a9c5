package dev.gauntlet.review.detect;

import java.util.List;

/**
 * Lines as lower-case words, "," for any pause and "." for any stop. One character separates them:
 * a line feed where a line, comment or string may begin, otherwise a space.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Prose(String text, int[] lineStarts) {
  static Prose of(List<String> lines) {
    var text = new StringBuilder();
    var lineStarts = new int[lines.size()];
    for (int i = 0; i < lines.size(); i++) {
      lineStarts[i] = text.length();
      append(lines.get(i), text);
    }
    return new Prose(text.toString(), lineStarts);
  }

  private static void append(String line, StringBuilder text) {
    // Leading marks are indentation, a bullet or the start of a comment.
    int start = 0;
    while (start < line.length() && !Character.isLetterOrDigit(line.charAt(start))) {
      start++;
    }
    for (int i = start; i < line.length(); i++) {
      char c = line.charAt(i);
      if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_') {
        text.append(c);
      } else if (c >= 'A' && c <= 'Z') {
        text.append(Character.toLowerCase(c));
      } else {
        switch (c) {
          case ',', ':', ';', '—', '–' -> punctuate(text, ',');
          case '.', '?' -> punctuate(text, '.');
          case '/', '#', '*', '"', '`', '“', '(', '[', '<', '>', '=' -> separate(text, '\n');
          case '-' -> {
            if (line.startsWith(" - ", i - 1) || line.startsWith(" -- ", i - 1)) {
              punctuate(text, ',');
            }
            separate(text, ' ');
          }
          case '\'' -> separate(text, i > 0 && Character.isLetter(line.charAt(i - 1)) ? ' ' : '\n');
          case '\\' -> {
            i += line.startsWith("n", i + 1) ? 1 : 0;
            separate(text, '\n');
          }
          default -> separate(text, ' ');
        }
      }
    }
    separate(text, '\n');
  }

  private static void punctuate(StringBuilder text, char mark) {
    separate(text, ' ');
    text.append(mark).append(' ');
  }

  private static void separate(StringBuilder text, char separator) {
    int last = text.length() - 1;
    if (last >= 0 && text.charAt(last) > ' ') {
      text.append(separator);
    } else if (last >= 0 && separator == '\n') {
      text.setCharAt(last, separator);
    }
  }

  /** The last line that starts at or before an offset: lines without words share their start. */
  int lineAt(int offset) {
    int low = 0;
    int high = lineStarts.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (lineStarts[middle] <= offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
