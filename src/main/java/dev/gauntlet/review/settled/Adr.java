package dev.gauntlet.review.settled;

import dev.gauntlet.git.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An architecture decision record.
 *
 * @param id the number that its file's name starts with, or else that name
 */
public record Adr(String id, String path, List<String> lines) {
  private static final Pattern NUMBERED =
      Pattern.compile("(?i)(?:adr[-_]?)?(\\d{1,9})(?![-_]?\\d)");
  private static final Pattern STATUS_FIELD =
      Pattern.compile("(?i)[\\s>*_|#-]*+status[\\s*_]*+[:|](.*)");
  private static final Pattern ACCEPTED =
      Pattern.compile("(?i)\\P{L}*+(status\\P{L}*+)?accepted\\b");
  private static final Pattern ENDED =
      Pattern.compile("(?i)super[sc]eded|deprecated|rejected|withdrawn");
  private static final Pattern BANNER = Pattern.compile("(?i)\\P{L}*+super[sc]eded[\\s_-]by");

  static Adr of(String path, Text text) {
    var number = NUMBERED.matcher(nameOf(path));
    return new Adr(number.lookingAt() ? number.group(1) : nameOf(path), path, text.lines());
  }

  /** Its file's name, without the ending. */
  String name() {
    return nameOf(path);
  }

  public String text() {
    return String.join("\n", lines);
  }

  boolean hasNumber(String digits) {
    return id.replaceFirst("^0+", "").equals(digits.replaceFirst("^0+", ""));
  }

  /** Without its number; empty where it has no heading. */
  String title() {
    return lines.stream()
        .filter(line -> line.startsWith("# "))
        .findFirst()
        .orElse("")
        .replaceFirst("(?i)^# (adr)?\\P{L}*", "")
        .strip();
  }

  /** By its own word: every status that it gives is "accepted", and nothing has replaced it. */
  boolean isAccepted() {
    var statuses =
        Stream.concat(
                Section.headed("Status", lines)
                    .map(section -> String.join("\n", section.in(lines)))
                    .stream(),
                lines.stream()
                    .takeWhile(line -> !line.matches("(?i)##+ (?!status).*"))
                    .map(STATUS_FIELD::matcher)
                    .filter(Matcher::matches)
                    .map(field -> field.group(1))
                    .filter(value -> !value.isBlank()))
            .toList();
    return !statuses.isEmpty()
        && statuses.stream()
            .allMatch(
                status -> ACCEPTED.matcher(status).lookingAt() && !ENDED.matcher(status).find())
        && lines.stream().noneMatch(line -> BANNER.matcher(line).lookingAt());
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
  }
}
