package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Finding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.stream.Stream;

/** Untrusted text for the places that take no Markdown. */
final class Plain {
  private static final String ELLIPSIS = "…";

  private Plain() {}

  static String line(String text) {
    return Characters.visible(text).replaceAll("\\s+", " ").strip();
  }

  /** What goes wrong, what to do about it, and the id to decline it by. */
  static String account(Finding finding) {
    var fix = finding.recommendation().isBlank() ? "" : "Fix: " + finding.recommendation();
    return Stream.of(finding.body(), fix, "Finding " + finding.findingId())
        .map(part -> Characters.visible(part).strip())
        .filter(part -> !part.isEmpty())
        .collect(joining("\n\n"));
  }

  static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  /** Cut between code points, with an ellipsis, if it takes more bytes of UTF-8. */
  static String within(int mostBytes, String text) {
    if (bytes(text) <= mostBytes) {
      return text;
    }
    var characters = CharBuffer.wrap(text);
    UTF_8.newEncoder().encode(characters, ByteBuffer.allocate(mostBytes - bytes(ELLIPSIS)), true);
    return text.substring(0, characters.position()) + ELLIPSIS;
  }
}
