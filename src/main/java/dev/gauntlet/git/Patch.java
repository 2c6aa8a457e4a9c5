package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.secrets.Secrets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.util.QuotedString;

/** A unified diff that replaces some lines of a file, with the file's own line endings. */
final class Patch {
  private static final int CONTEXT_LINES = 3;
  private static final int LONGEST = 4_000;

  private Patch() {}

  /** Empty where the diff could not be shown as it is: it would hold a secret, or is not text. */
  static Optional<String> of(
      String path, byte[] content, Text masked, int first, int last, String replacement) {
    var raw = new String(content, UTF_8);
    var lines = List.of(raw.split("(?<=\n)"));
    var showable =
        IntStream.rangeClosed(
                Math.max(1, first - CONTEXT_LINES), Math.min(lines.size(), last + CONTEXT_LINES))
            .allMatch(
                line -> lines.get(line - 1).replaceFirst("\r?\n\\z", "").equals(masked.line(line)));
    var lastLine = lines.get(last - 1);
    var ending = lines.get(lastLine.endsWith("\n") ? last - 1 : 0).endsWith("\r\n") ? "\r\n" : "\n";
    var edited =
        String.join("", lines.subList(0, first - 1))
            + replacement
                .lines()
                .collect(joining(ending, "", lastLine.endsWith("\n") ? ending : ""))
            + String.join("", lines.subList(last, lines.size()));
    if (!showable || edited.equals(raw)) {
      return Optional.empty();
    }
    var before = QuotedString.GIT_PATH.quote("a/" + path);
    var after = QuotedString.GIT_PATH.quote("b/" + path);
    return Optional.of(
            "diff --git %s %s\n--- %1$s\n+++ %2$s\n".formatted(before, after) + hunks(raw, edited))
        .filter(patch ->
            patch.length() <= LONGEST
                && Secrets.mask(patch).equals(patch)
                && !(path + patch).contains("\uFFFD")
                && !replacement.contains("[masked"));
  }

  private static String hunks(String before, String after) {
    var old = new RawText(before.getBytes(UTF_8));
    var now = new RawText(after.getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    try (var formatter = new DiffFormatter(out)) {
      formatter.setContext(CONTEXT_LINES);
      formatter.format(new HistogramDiff().diff(RawTextComparator.DEFAULT, old, now), old, now);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }
}
