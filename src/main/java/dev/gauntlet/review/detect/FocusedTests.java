package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A statement that makes a test runner leave out the other tests. */
record FocusedTests(Repository repository) implements Detector {
  private static final Kind KIND =
      new Kind(
          Severity.P2,
          "A focused test switches the others off",
          "The runner leaves out the tests that are not focused, so a run can pass without them.",
          "Remove the focus.");

  private static final Pattern JAVASCRIPT =
      Pattern.compile(
          "\\s*+(?:await"
              + " )?(?:(?:describe|context|suite|it|specify|test|Deno\\.test|QUnit)(?:\\.\\w++){0,2}\\.only(?:\\.\\w++){0,2}[(`]|fdescribe[(.]|fit(?:\\.each|\\(([\"'`]).{0,300}\\1,"
              + " *+(?:async|function|\\(|\\w++(?:\\(| =>)|$)))");
  private static final Pattern RSPEC =
      Pattern.compile(
          "\\s*+(?:RSpec\\.)?(?:(?:f(?:describe|context|it|specify|example|scenario)|focus)(?:["
              + " (][\"'A-Z]| do\\b| \\{)|(?:describe|context|feature|it|specify|example|scenario)["
              + " (].{0,300}, (?::focus|focus: true|:focus => true)(?:,|\\)? (?:do\\b|\\{)))");
  private static final Pattern GINKGO =
      Pattern.compile(
          "\\s*+(?:var _ ="
              + " )?(?:ginkgo\\.)?(?:F(?:Describe(?:Table)?|Context|When|It|Specify|Entry)\\(|(?:Describe(?:Table)?|Context|When|It|Specify|Entry)\\(.{0,300}\","
              + " (?:ginkgo\\.)?Focus,)");

  @Override
  public Stream<Detection> in(ChangedFile file) {
    return switch (FileKind.ending(file.path())) {
      case "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts" -> matching(JAVASCRIPT, file);
      case "rb" -> FileKind.isTest(file.path()) ? matching(RSPEC, file) : Stream.empty();
      case "go" -> matching(GINKGO, file);
      default -> Stream.empty();
    };
  }

  private Stream<Detection> matching(Pattern focus, ChangedFile file) {
    var found =
        Detection.onAddedLines(KIND, file, line -> focus.matcher(line).lookingAt()).toList();
    if (found.isEmpty()) {
      return Stream.empty();
    }
    var quoted = QuotedLines.of(repository.text(file.after()).lines());
    return found.stream().filter(detection -> !quoted.get(detection.line()));
  }
}
