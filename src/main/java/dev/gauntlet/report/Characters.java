package dev.gauntlet.report;

import java.util.regex.Pattern;

/** Names the characters that would drive a terminal, reorder a line or pass unseen. */
public final class Characters {
  /** The two joiners stay, since emoji and several scripts are spelt with them. */
  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\n\\t\\x{200C}\\x{200D}]]");

  private Characters() {}

  public static String visible(String text) {
    return UNSEEN
        .matcher(text.replace("\r\n", "\n"))
        .replaceAll(match -> name(match.group().codePointAt(0)));
  }

  static String name(int codePoint) {
    return "⟨U+%04X⟩".formatted(codePoint);
  }
}
