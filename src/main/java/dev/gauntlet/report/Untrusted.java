package dev.gauntlet.report;

import dev.gauntlet.result.Wording;
import java.util.Optional;

/**
 * The one way from a result's strings into Markdown. What comes out is inert and closes all that it
 * opens. An instance serves one report.
 */
final class Untrusted {
  // Small enough that the reason, the first gaps and any one finding fit a summary together.
  private static final int LONGEST_NAME = 300;
  private static final int LONGEST_LINE = 1_200;
  private static final int LONGEST_BLOCK = 2_500;

  private final boolean shortens;
  private boolean shortened;

  private Untrusted(boolean shortens) {
    this.shortens = shortens;
  }

  static Untrusted whole() {
    return new Untrusted(false);
  }

  static Untrusted shortening() {
    return new Untrusted(true);
  }

  /** A title or a name. */
  String phrase(String text) {
    return Inline.of(prepared(text, LONGEST_NAME));
  }

  String line(String text) {
    return Inline.of(prepared(text, LONGEST_LINE));
  }

  String sentence(String text) {
    return line(Wording.sentence(text));
  }

  String code(String text) {
    return Code.span(prepared(text, LONGEST_NAME));
  }

  String fence(String language, String code) {
    return Code.fence(language, prepared(code, LONGEST_BLOCK));
  }

  /** Byte for byte or not at all, since a patch that was touched may not apply. */
  Optional<String> patch(String patch) {
    var fits = !shortens || patch.length() <= LONGEST_BLOCK;
    return fits && !patch.isBlank() && Characters.visible(patch).equals(patch)
        ? Code.exactFence("diff", patch)
        : Optional.empty();
  }

  String prose(String text) {
    return Prose.of(prepared(text, LONGEST_BLOCK));
  }

  String proseAfter(String lead, String text) {
    return Prose.after(lead, prepared(text, LONGEST_BLOCK));
  }

  boolean shortenedAny() {
    return shortened;
  }

  private String prepared(String text, int longest) {
    if (!shortens) {
      return Characters.visible(text);
    }
    // Naming a character lengthens the text, hence the second cut.
    var visible = Characters.visible(Wording.clip(text, longest));
    shortened |= Math.max(text.length(), visible.length()) > longest;
    return Wording.clip(visible, longest);
  }
}
