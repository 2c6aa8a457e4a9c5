package dev.gauntlet.review.reproduce;

import dev.gauntlet.result.Wording;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of a test's output that shows the fault. Its end is mostly the build tool's own. */
final class Excerpt {
  private static final int LINES_BEFORE = 4;
  private static final int LINES_AFTER = 20;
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
    var after =
        lines.stream().skip(at + 1L).limit(LINES_AFTER).takeWhile(EPILOGUE.asPredicate().negate());
    return Wording.clip(
        Stream.concat(lines.subList(Math.max(0, at - LINES_BEFORE), at + 1).stream(), after)
            .map(line -> Wording.clip(line, LONGEST_LINE))
            .collect(Collectors.joining("\n")),
        MOST_CHARACTERS);
  }
}
