package dev.gauntlet.review.anchor;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Code as a model quotes it, perhaps with the markers of the listing that it was shown. */
record Quote(String text) {
  private static final Pattern MARKER = Pattern.compile("(?m)^(@@ \\d+$|[+-])");

  /** A shorter line, such as a brace, says nothing about where a quote belongs. */
  private static final int LEAST_TELLING_LINE = 12;

  private static final int MOST_TELLING_LINES = 40;

  String unmarked() {
    return MARKER.matcher(text).replaceAll("");
  }

  /** The unmarked text of the lines that do not have {@code marker}. */
  String without(char marker) {
    return new Quote(text.lines().filter(line -> line.indexOf(marker) != 0).collect(joining("\n")))
        .unmarked();
  }

  List<String> tellingLines() {
    return unmarked()
        .lines()
        .filter(line -> Haystack.squash(line).length() >= LEAST_TELLING_LINE)
        .limit(MOST_TELLING_LINES)
        .toList();
  }
}
