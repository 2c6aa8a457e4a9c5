package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.FindingBuilder;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.change.Fingerprint;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an exact check found. Lines are the head's, and {@code quote} is masked.
 *
 * @param mark tells apart what masking makes look the same; may be empty
 */
record Detection(
    Kind kind, @Nullable String path, int line, int endLine, String quote, String mark) {

  /** The words that go with one kind of detection. */
  record Kind(Severity severity, String title, String body, String recommendation) {}

  /** On {@code lines} of the head, which start at line {@code first}. */
  static Detection at(Kind kind, ChangedFile file, int first, List<String> lines) {
    var quote = Wording.firstLines(lines, 5, 240);
    return new Detection(kind, file.path(), first, first + lines.size() - 1, quote, "");
  }

  Detection marked(String newMark) {
    return new Detection(kind, path, line, endLine, quote, newMark);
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
    return new Detection(kind, null, 0, 0, Wording.clip(quote, 600), "");
  }

  Finding toFinding(FindingIds ids, List<Detection> repeats) {
    var lines = repeats.stream().map(repeat -> String.valueOf(repeat.line)).toList();
    var body =
        path == null || lines.isEmpty()
            ? kind.body
            : kind.body + " Also on line " + Wording.some(lines, 10) + ".";
    var marks =
        Stream.concat(Stream.of(this), repeats.stream())
            .map(Detection::mark)
            .filter(it -> !it.isEmpty())
            .distinct()
            .sorted()
            .toList();
    var reasoning =
        "Found by an exact check, with no model."
            + (marks.isEmpty()
                ? ""
                : " Fingerprint: " + Fingerprint.of(marks).substring(0, 8) + ".");
    return new FindingBuilder(
            ids.next(requireNonNullElse(path, ""), kind.title + quote + mark),
            Finding.DETECTOR,
            kind.severity,
            kind.title,
            body)
        .at(path, path == null ? null : line, path == null ? null : endLine)
        .quoting(quote, Finding.Side.HEAD)
        .because(reasoning, Finding.Trigger.CONSTRUCTED, 1)
        .fixedBy(kind.recommendation, null)
        .build();
  }
}
