package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.FindingIds;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an exact check found. Lines are the head's, and {@code quote} is masked. */
record Detection(Kind kind, @Nullable String path, int line, int endLine, String quote) {

  /** The words that go with one kind of detection. */
  record Kind(Severity severity, String title, String body, String recommendation) {}

  /** On {@code lines} of the head, which start at line {@code first}. */
  static Detection at(Kind kind, ChangedFile file, int first, List<String> lines) {
    var quote = lines.stream().limit(5).map(line -> Wording.clip(line, 240)).collect(joining("\n"));
    return new Detection(kind, file.path(), first, first + lines.size() - 1, quote);
  }

  /** One for each added line that {@code offends}. */
  static Stream<Detection> onAddedLines(Kind kind, ChangedFile file, Predicate<String> offends) {
    return file.edits().stream()
        .flatMap(edit ->
            IntStream.range(0, edit.added().size())
                .filter(i -> offends.test(edit.added().get(i)))
                .mapToObj(i -> at(kind, file, edit.newLine() + i, List.of(edit.added().get(i)))));
  }

  /** About the change as a whole. */
  static Detection placeless(Kind kind, String quote) {
    return new Detection(kind, null, 0, 0, Wording.clip(quote, 600));
  }

  Finding toFinding(FindingIds ids, List<Detection> repeats) {
    var lines = repeats.stream().map(repeat -> String.valueOf(repeat.line)).toList();
    var body =
        path == null || lines.isEmpty()
            ? kind.body
            : kind.body + " Also on line " + Wording.some(lines, 10) + ".";
    return new Finding(
        ids.next(requireNonNullElse(path, ""), kind.title + quote),
        path,
        path == null ? null : line,
        path == null ? null : endLine,
        Finding.Side.HEAD,
        kind.severity,
        1,
        kind.title,
        body,
        Finding.DETECTOR,
        "Found by an exact check, with no model.",
        quote.isEmpty() ? null : quote,
        kind.recommendation,
        null,
        null,
        Finding.Trigger.CONSTRUCTED,
        Finding.Surface.IN,
        false,
        Finding.State.NEW,
        null,
        null,
        Finding.Verification.NOT_NEEDED,
        false);
  }
}
