package dev.gauntlet.web.pages;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** RFC 4180, with no cell that a spreadsheet would take for a formula. */
final class Csv {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\\t\\r\\n]");

  private Csv() {}

  static String row(Object... cells) {
    return Stream.of(cells).map(Csv::cell).collect(Collectors.joining(",", "", "\r\n"));
  }

  private static String cell(Object value) {
    return value instanceof String text
        ? "\"" + (FORMULA.matcher(text).lookingAt() ? "'" : "") + text.replace("\"", "\"\"") + "\""
        : value.toString();
  }
}
