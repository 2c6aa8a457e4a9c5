package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.secrets.Secret;
import dev.gauntlet.secrets.Secrets;
import java.util.Arrays;
import java.util.List;

/**
 * A file's lines as git counts them, with its secrets masked. It is the only form in which content
 * leaves this package.
 */
public record Text(List<String> lines, List<Secret> secrets) {
  static final Text EMPTY = new Text(List.of(), List.of());

  static Text of(byte[] bytes) {
    // A NUL says nothing to a reader, and between letters it would hide a secret from the mask.
    var masked = Secrets.scan(new String(bytes, UTF_8).replace("\0", ""));
    var lines = masked.text().split("\n", -1);
    var count =
        bytes.length == 0 || bytes[bytes.length - 1] == '\n' ? lines.length - 1 : lines.length;
    return new Text(
        Arrays.stream(lines, 0, count)
            .map(line -> line.endsWith("\r") ? line.substring(0, line.length() - 1) : line)
            .toList(),
        masked.secrets());
  }

  /** Counted from 1. */
  public String line(int number) {
    return lines.get(number - 1);
  }

  public static int indentation(String line) {
    return line.length() - line.stripLeading().length();
  }

  public int length() {
    return lines.stream().mapToInt(line -> line.length() + 1).sum();
  }

  public String whole() {
    return String.join("\n", lines);
  }
}
