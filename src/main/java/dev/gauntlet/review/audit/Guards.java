package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Fingerprint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the changed lines whose job is to refuse, skip or stop. */
final class Guards {
  private static final List<Sign> SIGNS = Sign.listed("guards");
  private static final Pattern CONDITION =
      Pattern.compile("[\\s}]*+(else )?(if|unless|elif|elsif)\\b");
  private static final Pattern EXIT =
      Pattern.compile(
          "\\s*+(return|raise|throw|next|continue|break|panic|abort|exit|head|redirect_to)\\b");

  private Guards() {}

  /**
   * By path, a hash of what the change does to the file's guards. Two audits compare these, which
   * needs no earlier commit and so survives an amend or a rebase.
   */
  static Map<String, String> of(Change change, List<ChangedFile> files) {
    var hashes = new HashMap<String, String>();
    for (var file : files) {
      var signs = SIGNS.stream().filter(sign -> sign.concerns(file.path())).toList();
      if (signs.isEmpty() || Role.of(file) == Role.TEST) {
        continue;
      }
      var before = change.repository().text(file.before());
      var after = change.repository().text(file.after());
      var removed =
          file.edits().stream()
              .flatMap(edit -> among(before, edit.oldLine(), edit.oldEnd(), file, signs))
              .toList();
      var added =
          file.edits().stream()
              .flatMap(edit -> among(after, edit.newLine(), edit.newEnd(), file, signs))
              .toList();
      if (!removed.equals(added)) {
        hashes.put(file.path(), Fingerprint.of(removed, added));
      }
    }
    return hashes;
  }

  private static Stream<String> among(
      Text text, int first, int end, ChangedFile file, List<Sign> signs) {
    return IntStream.range(first, end)
        .filter(line ->
            opensEarlyExit(text, line)
                || signs.stream().anyMatch(sign -> sign.isOn(text.line(line))))
        .mapToObj(line -> text.line(line).strip())
        .filter(
            line -> !line.isEmpty() && !(file.kind() == FileKind.SOURCE && Sign.isComment(line)));
  }

  private static boolean opensEarlyExit(Text text, int line) {
    return line < text.lines().size()
        && CONDITION.matcher(text.line(line)).lookingAt()
        && EXIT.matcher(text.line(line + 1)).lookingAt();
  }
}
