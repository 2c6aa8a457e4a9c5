package dev.gauntlet.review.challenge;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Worded;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.procedure.Prompts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which a target can fail. A file that mixes prose and code is read through both. */
enum Lens implements Worded {
  CODE,
  DOCUMENT;

  private static final Set<String> PROSE_ENDINGS = Set.of("md", "mdx", "org");
  private static final Pattern FENCE =
      Pattern.compile("\\s*+(```|~~~|(?i:#\\+begin_src)|\\.\\. code|\\[source)");
  private static final Pattern STATEMENT =
      Pattern.compile("[;{}]\\s*$|^\\s*+[\\w.\\[\\]]++\\s*+(=|\\(.*\\)\\s*$)");
  private static final Pattern SENTENCE =
      Pattern.compile("^\\s*+([-*] |\\d+\\. )?\\p{L}++(,? \\p{L}++){4}");

  static Set<Lens> of(ChangedFile file) {
    if (file.kind() == FileKind.SOURCE) {
      return Set.of(CODE);
    }
    var lines =
        file.edits().stream()
            .flatMap(Edit::lines)
            .filter(line -> !line.isBlank())
            .map(line -> Wording.clip(line, 500))
            .toList();
    var isProse =
        file.kind() == FileKind.DOCUMENT
            || PROSE_ENDINGS.contains(FileKind.ending(file.path().toLowerCase(Locale.ROOT)))
            || dominates(SENTENCE, lines);
    if (!isProse) {
      return Set.of(CODE);
    }
    return dominates(STATEMENT, lines)
            || lines.stream().anyMatch(line -> FENCE.matcher(line).lookingAt())
        ? Set.of(CODE, DOCUMENT)
        : Set.of(DOCUMENT);
  }

  private static boolean dominates(Pattern pattern, List<String> lines) {
    return lines.stream().filter(pattern.asPredicate()).count() * 2 > lines.size();
  }

  String brief() {
    return Prompts.read("challenge/" + word() + ".md");
  }
}
