package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A path as git quotes it, which keeps the bytes that are not UTF-8. */
final class QuotedPath {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3}|.)");
  private static final String LETTERS = "abtnvfr\"\\";
  private static final String MEANINGS = "\007\b\t\n\013\f\r\"\\";
  private static final char UNDECODABLE = '\uFFFD';

  private QuotedPath() {}

  /** No two paths read the same: a name that is not UTF-8 keeps the octal digits of its bytes. */
  static String read(String quoted) {
    return quoted.startsWith("\"")
        ? Stream.of(quoted.substring(1, quoted.length() - 1).split("/"))
            .map(QuotedPath::name)
            .collect(joining("/"))
        : quoted;
  }

  private static String name(String escaped) {
    var bytes =
        ESCAPE
            .matcher(escaped)
            .replaceAll(
                escape -> Matcher.quoteReplacement(Character.toString(byteOf(escape.group(1)))))
            .getBytes(ISO_8859_1);
    var name = new String(bytes, UTF_8);
    return name.indexOf(UNDECODABLE) < 0 ? name : escaped.replace('\\', UNDECODABLE);
  }

  private static int byteOf(String escape) {
    return escape.length() > 1
        ? Integer.parseInt(escape, 8)
        : MEANINGS.charAt(LETTERS.indexOf(escape));
  }
}
