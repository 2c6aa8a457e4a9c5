package dev.gauntlet.secrets;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a secret is written.
 *
 * <p>To keep a scan linear, a pattern reads a bounded stretch, or else one that no later attempt
 * reads again. It repeats no group without a bound, since that recurses.
 *
 * @param anchors literals of three or more characters, in any case, at which the pattern is tried
 * @param pattern matched from the anchor's first character; it may look behind
 */
record Rule(List<String> anchors, Pattern pattern, Judge judge) {
  /** Decides whether a match is a secret. */
  interface Judge {
    @Nullable Hit of(String text, MatchResult match);
  }

  Rule(String anchors, String pattern, Judge judge) {
    this(List.of(anchors.split(" ")), Pattern.compile(pattern), judge);
  }
}
