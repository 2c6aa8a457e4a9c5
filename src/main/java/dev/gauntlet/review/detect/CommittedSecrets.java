package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.secrets.Secret;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Live secrets on added lines. Masking has found them already. */
final class CommittedSecrets implements Detector {
  @Override
  public Stream<Detection> in(ChangedFile file) {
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
          return Detection.at(
                  kindOf(secret, file),
                  file,
                  edit.newLine() + first,
                  edit.added().subList(first, last + 1))
              .marked(secret.digest());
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
