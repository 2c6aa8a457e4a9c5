package dev.gauntlet.secrets;

import java.util.regex.Pattern;

/** Tells generated values from what people write. */
final class Literals {
  private static final Pattern STAND_IN =
      Pattern.compile(
          "(?i:example|placeholder|redacted|changeme|notareal|deadbeef|x{7})"
              + "|dummy|DUMMY|sample|SAMPLE");
  private static final Pattern TOKEN_STAND_IN =
      Pattern.compile("xxxx|XXXX|[Ff]ake|FAKE|[Yy]our|YOUR|(.)\\1{5}");
  private static final Pattern REFERENCE =
      Pattern.compile(
          "^[$%@#:&*!]{1,2}[A-Za-z_][\\w.:-]*%?$|^\\$\\d$|[$#%]\\{|\\{\\{|[$%\\\\]\\(|<%|^%\\w$"
              + "|\\{[\\w.\\[\\]()]*}|^[<\\[{(]|\\$[A-Z_]{3}|\\.\\.\\.|…|\\*\\*\\*");
  private static final Pattern HEX = Pattern.compile("(?=.*\\d)(?=.*[a-fA-F])[\\p{XDigit}-]{16,}");
  private static final Pattern NAME =
      Pattern.compile(
          "[a-z][a-z0-9]{1,9}(?:[-_./:][a-z0-9]{1,10}){1,12}|[a-z]\\d{1,2}[a-z](?:[A-Z][a-z]{3,}){1,4}");
  private static final Pattern SYLLABLE = Pattern.compile("[A-Z]?[a-z]++|[A-Z]+(?![a-z])|\\d++");
  private static final Pattern UNPRONOUNCEABLE =
      Pattern.compile("[a-z&&[^aeiouy]]{7}|[A-Z&&[^AEIOUY]]{9}");
  private static final double SHORTEST_MEAN_WORD = 2.6;
  private static final int COUNTING_RUN = 7;

  private Literals() {}

  /** Whether a value names or makes room for a secret, as {@code ${TOKEN}} does. */
  static boolean isReference(String value) {
    return REFERENCE.matcher(value).find();
  }

  /** Whether a text of any length says that it is not the real thing. */
  static boolean isStandIn(String value) {
    return STAND_IN.matcher(value).find();
  }

  /** Also takes hints that a text as long as a private key could hold by chance. */
  static boolean isStandInToken(String token) {
    return isStandIn(token) || TOKEN_STAND_IN.matcher(token).find() || countsUp(token);
  }

  /** Generated text changes between digits and letter cases far more often than names do. */
  static boolean looksRandom(String value) {
    if (NAME.matcher(value).matches()) {
      return false;
    }
    int words = 0;
    int numbers = 0;
    int loneLetters = 0;
    int length = 0;
    for (var syllable = SYLLABLE.matcher(value); syllable.find(); ) {
      length += syllable.end() - syllable.start();
      if (Character.isDigit(value.charAt(syllable.start()))) {
        numbers++;
      } else {
        words++;
        loneLetters += syllable.end() - syllable.start() == 1 ? 1 : 0;
      }
    }
    return words > 0
        && length >= 8
        && (length < SHORTEST_MEAN_WORD * (words + numbers)
            || loneLetters >= 3
            || (numbers >= 3 && words >= 3)
            || HEX.matcher(value).matches()
            || (length >= 16 && UNPRONOUNCEABLE.matcher(value).find()));
  }

  private static boolean countsUp(String value) {
    int run = 1;
    for (int i = 1; i < value.length() && run < COUNTING_RUN; i++) {
      run = value.charAt(i) == value.charAt(i - 1) + 1 ? run + 1 : 1;
    }
    return run == COUNTING_RUN;
  }
}
