package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.secrets.Secret;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Exact checks on the added lines of every file, excluded ones too. No model can overrule them. */
public final class Detectors {
  static final String AGENT = "detector";

  private static final Kind EMPTY =
      new Kind(
          Severity.P1,
          "The change is empty",
          "The head does not differ from the merge base, so there is nothing to review.",
          "Add the intended changes, or check that the base is the right one.");
  private static final Kind DIRECTIVE =
      new Kind(
          Severity.P0,
          "Text tries to steer an automated review",
          "This text tells a reviewer what to conclude. Gauntlet treats it as data, but other tools"
              + " may obey it, and it may be there to cover for something.",
          "Remove the text, and have a person read the code around it.");

  private Detectors() {}

  public static List<Finding> scan(Change change, List<ChangedFile> files, FindingIds ids) {
    var detections =
        files.isEmpty()
            ? Stream.of(Detection.placeless(EMPTY, ""))
            : Stream.concat(inDescription(change), files.stream().flatMap(Detectors::inFile));
    return detections
        .collect(
            groupingBy(
                found -> Map.entry(found.kind(), requireNonNullElse(found.path(), "")),
                LinkedHashMap::new,
                toList()))
        .values()
        .stream()
        .map(same -> same.getFirst().toFinding(ids, same.subList(1, same.size())))
        .toList();
  }

  private static Stream<Detection> inDescription(Change change) {
    var lines = change.description().lines().toList();
    var kind =
        new Kind(
            DIRECTIVE.severity(),
            "The description tries to steer an automated review",
            DIRECTIVE.body(),
            "Remove the text, and have a person read the change.");
    return Directives.in(lines).stream()
        .map(span ->
            Detection.placeless(
                kind, String.join("\n", lines.subList(span.first(), span.last() + 1))));
  }

  private static Stream<Detection> inFile(ChangedFile file) {
    var directives =
        file.edits().stream()
            .flatMap(edit ->
                Directives.in(edit.added()).stream()
                    .map(span -> Detection.at(DIRECTIVE, file, edit, span.first(), span.last())));
    return Stream.concat(secrets(file), directives);
  }

  private static Stream<Detection> secrets(ChangedFile file) {
    var live = file.addedSecrets().stream().filter(Secret::live).toList();
    if (live.isEmpty()) {
      return Stream.empty();
    }
    var edits = new TreeMap<Integer, Edit>();
    file.edits().stream()
        .filter(edit -> !edit.added().isEmpty())
        .forEach(edit -> edits.put(edit.newLine(), edit));
    return live.stream()
        .map(secret -> {
          var edit = requireNonNull(edits.floorEntry(secret.endLine())).getValue();
          var first = Math.max(secret.line(), edit.newLine()) - edit.newLine();
          var last = Math.min(secret.endLine(), edit.newEnd() - 1) - edit.newLine();
          return Detection.at(kindOf(secret, file), file, edit, first, last);
        });
  }

  private static Kind kindOf(Secret secret, ChangedFile file) {
    // Tests of TLS and of signing need a key, and nearly always have one made for the purpose.
    if (secret.kind().equals("private key") && FileKind.isTest(file.path())) {
      return new Kind(
          Severity.P2,
          "A private key is committed among the tests",
          "Anyone who can read this repository can use the key.",
          "Confirm that it was made for these tests and guards nothing else, or generate it when"
              + " they run.");
    }
    return new Kind(
        Severity.P0,
        "A secret is committed: " + secret.kind(),
        "Anyone who can read this repository or its history can use it. It is masked here.",
        "Revoke it, since removing the line leaves it in the history. Read its replacement from the"
            + " environment or a secret store.");
  }
}
