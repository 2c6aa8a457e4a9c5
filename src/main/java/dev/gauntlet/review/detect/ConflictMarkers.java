package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The labelled first and last lines of a merge conflict. The middle one is also an underline. */
record ConflictMarkers(Repository repository) implements Detector {
  private static final Kind KIND =
      new Kind(
          Severity.P1,
          "A merge conflict is left unresolved",
          "Git wrote this marker during a merge, and it was committed with the file.",
          "Keep the right side of the conflict, and remove its markers.");

  /** The edit blocks of coding agents borrow git's markers, with labels of their own. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?:<{7}|>{7}) (?!(?:SEARCH|REPLACE|ORIGINAL|UPDATED)\\b|[<>])\\S(?!.*(?:<<<|>>>))");

  private static final Pattern SAMPLE =
      Pattern.compile(
          "(?i)(^|/)(testdata|_{0,2}(test-?)?fixtures?_{0,2})/|\\.(diff|patch|rej|snap|golden)$");
  private static final Pattern TOPIC = Pattern.compile("(?i)conflict");
  private static final Pattern INTRODUCTION =
      Pattern.compile("(?i)(merge|git) conflict|conflict marker");
  private static final int REACH_IN_LINES = 20;

  @Override
  public Stream<Detection> in(ChangedFile file) {
    var markers =
        Detection.onAddedLines(KIND, file, line -> MARKER.matcher(line).lookingAt()).toList();
    if (markers.isEmpty() || isSample(file)) {
      return Stream.empty();
    }
    var lines = repository.text(file.after()).lines();
    var quoted = QuotedLines.of(lines);
    return markers.stream()
        .filter(marker -> !quoted.get(marker.line()))
        .filter(marker -> file.kind() != FileKind.DOCUMENT || !isIntroduced(lines, marker.line()));
  }

  private static boolean isSample(ChangedFile file) {
    var isTest = FileKind.isTest(file.path());
    return SAMPLE.matcher(file.path()).find()
        || (isTest && file.kind() != FileKind.SOURCE)
        || ((isTest || file.kind() == FileKind.DOCUMENT) && TOPIC.matcher(file.path()).find());
  }

  private static boolean isIntroduced(List<String> lines, int line) {
    return lines.subList(Math.max(0, line - REACH_IN_LINES), line - 1).stream()
        .anyMatch(INTRODUCTION.asPredicate());
  }
}
