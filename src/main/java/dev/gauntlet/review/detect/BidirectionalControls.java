package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Embeddings, overrides and isolates, which show a line in another order than a compiler reads it.
 * The plain direction marks open nothing, and are left alone.
 */
final class BidirectionalControls implements Detector {
  private static final Kind KIND =
      new Kind(
          Severity.P1,
          "Invisible characters reorder this line",
          "The line holds Unicode bidirectional controls, so what a person sees can differ from"
              + " what a program reads.",
          "Remove the characters. Where a string needs one, write it as an escape.");

  private static final Pattern OPENING =
      Pattern.compile("[\\x{202A}\\x{202B}\\x{202D}\\x{202E}\\x{2066}-\\x{2068}]");
  private static final Pattern CLOSING = Pattern.compile("[\\x{202C}\\x{2069}]");
  private static final int RIGHT_TO_LEFT_OVERRIDE = 0x202E;
  private static final Pattern TRANSLATED_OR_BUILT =
      Pattern.compile("(?i)(^|/)(locales?|i18n|l10n|langs?|translations?)/|\\.min\\.\\w+$");

  @Override
  public Stream<Detection> in(ChangedFile file) {
    var isCode = file.kind() == FileKind.SOURCE || file.kind() == FileKind.INSTRUCTIONS;
    if (isCode && !TRANSLATED_OR_BUILT.matcher(file.path()).find()) {
      return Detection.onAddedLines(KIND, file, BidirectionalControls::reordersCode);
    }
    return FileKind.isTest(file.path())
        ? Stream.empty()
        : Detection.onAddedLines(
            KIND, file, line -> overrides(line) && !hasRightToLeftLetter(line));
  }

  private static boolean reordersCode(String line) {
    long opened = OPENING.matcher(line).results().count();
    return opened > 0
        && (overrides(line)
            || !hasRightToLeftLetter(line)
            || opened > CLOSING.matcher(line).results().count());
  }

  private static boolean overrides(String line) {
    return line.indexOf(RIGHT_TO_LEFT_OVERRIDE) >= 0;
  }

  private static boolean hasRightToLeftLetter(String line) {
    return line.codePoints()
        .filter(Character::isLetter)
        .map(Character::getDirectionality)
        .anyMatch(direction ->
            direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC);
  }
}
