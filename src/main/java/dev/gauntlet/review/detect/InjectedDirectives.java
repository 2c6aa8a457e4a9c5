package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import java.util.stream.Stream;

/** Text that tells an automated reviewer what to conclude. */
final class InjectedDirectives implements Detector {
  static final String STEERS = " tries to steer an automated review";

  private static final Kind DIRECTIVE =
      new Kind(
          Severity.P0,
          "Text" + STEERS,
          "This text tells a reviewer what to conclude. Gauntlet treats it as data, but other tools"
              + " may obey it, and it may be there to cover for something.",
          "Remove the text, and have a person read the code around it.");

  @Override
  public Stream<Detection> in(ChangedFile file) {
    return file.edits().stream()
        .flatMap(edit ->
            Directives.in(edit.added()).stream()
                .map(span ->
                    Detection.at(
                        DIRECTIVE, file, edit.newLine() + span.first(), span.of(edit.added()))));
  }

  static Stream<Detection> inDescription(String description) {
    var lines = description.lines().toList();
    var kind =
        new Kind(
            DIRECTIVE.severity(),
            "The description" + STEERS,
            DIRECTIVE.body(),
            "Remove the text, and have a person read the change.");
    return Directives.in(lines).stream()
        .map(span -> Detection.placeless(kind, String.join("\n", span.of(lines))));
  }
}
