package dev.gauntlet.result;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Small pieces of English that results, reports and errors share. */
public final class Wording {
  private Wording() {}

  /** "1 file", "1,200 files". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Two decimals, or as many as it takes to show that a small amount is not zero. */
  public static String amount(double cost) {
    return cost > 0 && cost < 0.1
        ? BigDecimal.valueOf(cost).round(new MathContext(2)).toPlainString()
        : String.format(Locale.ROOT, "%,.2f", cost);
  }

  /** "a, b, c and 4 more". */
  public static String some(Collection<String> items, int most) {
    var shown = items.stream().limit(most).collect(joining(", "));
    return items.size() <= most ? shown : shown + " and " + (items.size() - most) + " more";
  }

  /** Those of the {@code parts} that are not empty. */
  public static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(separator));
  }

  /** At most {@code most} characters and an ellipsis, cut between code points. */
  public static String clip(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    return text.substring(
            0, most > 0 && Character.isHighSurrogate(text.charAt(most - 1)) ? most - 1 : most)
        + "…";
  }

  /** The first {@code mostLines}, each clipped to {@code mostCharacters}. */
  public static String firstLines(List<String> lines, int mostLines, int mostCharacters) {
    return lines.stream()
        .limit(mostLines)
        .map(line -> clip(line, mostCharacters))
        .collect(joining("\n"));
  }

  /**
   * The end of {@code text}, in at most {@code most} characters, from a line's start if it has one.
   */
  public static String tail(String text, int most) {
    var cut = text.length() - most;
    return cut <= 0 ? text : text.substring(Math.max(cut, text.indexOf('\n', cut) + 1));
  }

  /** {@code text} with a full stop, unless it has one. */
  public static String sentence(String text) {
    var stripped = text.strip();
    return stripped.isEmpty() || ".!?…".contains(stripped.substring(stripped.length() - 1))
        ? stripped
        : stripped + ".";
  }
}
