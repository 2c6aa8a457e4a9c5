package dev.gauntlet.review.reproduce;

import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The part of a test's output that shows the fault. Its end is mostly the build tool's own. */
final class Excerpt {
  private static final int LINES_AFTER = 20;
  private static final int MOST_LINES = 25;
  private static final int LONGEST_LINE = 300;
  private static final int MOST_CHARACTERS = 1_900;
  private static final Pattern NOISE =
      Pattern.compile(
          "\\s*at"
              + " (org\\.junit\\.|org\\.assertj\\.|org\\.apache\\.maven\\.|java\\.base/|.*(node:|node_modules/)).*|\\[(INFO|ERROR)\\]["
              + " -]*");
  private static final Pattern EPILOGUE =
      Pattern.compile("BUILD FAIL(URE|ED)|^FAILURE: Build failed");

  private Excerpt() {}

  /** {@code output} has {@code mark} in it. */
  static String around(String mark, String output) {
    var lines =
        output
            .lines()
            .filter(line -> line.contains(mark) || !NOISE.matcher(line).matches())
            .toList();
    var at = (int) lines.stream().takeWhile(line -> !line.contains(mark)).count();
    var shown =
        lines.stream()
            .skip(at)
            .limit(LINES_AFTER + 1)
            .takeWhile(EPILOGUE.asPredicate().negate())
            .map(line -> Wording.clip(line, LONGEST_LINE))
            .collect(Collectors.toCollection(ArrayList::new));
    // A buffered mark comes after the failure, so what room is left goes to the lines before it.
    for (var line : lines.subList(0, at).reversed()) {
      if (shown.size() == MOST_LINES
          || String.join("\n", shown).length() + LONGEST_LINE >= MOST_CHARACTERS) {
        break;
      }
      shown.addFirst(Wording.clip(line, LONGEST_LINE));
    }
    return Wording.clip(String.join("\n", shown), MOST_CHARACTERS);
  }
}
