package dev.gauntlet.review.settled;

import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words by which two texts can be seen to speak of the same thing. */
final class Terms {
  private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{3,}");
  private static final int STEM = 5;

  private Terms() {}

  /** Cut short, so that "retries" meets "retried". */
  static Set<String> in(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .map(word -> word.substring(0, Math.min(word.length(), STEM)))
        .collect(toSet());
  }
}
