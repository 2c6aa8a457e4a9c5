package dev.gauntlet.review.context;

import dev.gauntlet.code.Definition;
import dev.gauntlet.code.Kind;
import dev.gauntlet.code.Outline;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.Text;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** The code around an edit that is needed to read it. */
final class Surroundings {
  private static final int LINES_ALWAYS = 3;
  private static final int LINES_WITHOUT_FUNCTION = 10;
  private static final int MOST_FUNCTION_LINES = 120;
  private static final int MOST_BLOCK_LINES_EACH_WAY = 30;
  private static final int MOST_SIGNATURE_LINES = 6;

  private Surroundings() {}

  static Excerpt least(String path, Edit edit) {
    return Excerpt.range(path, edit.newLine() - LINES_ALWAYS, edit.newEnd() - 1 + LINES_ALWAYS, "");
  }

  /**
   * The changed function; of a very long one, the signature and the enclosing block. Outside of
   * any, a statement gets some lines, and so does all in a file that was not {@code parsed}.
   */
  static Excerpt of(String path, Text text, Optional<Outline> parsed, Edit edit) {
    var outline = parsed.orElse(Outline.EMPTY);
    var excerpt = least(path, edit);
    for (var line :
        new TreeSet<>(List.of(edit.newLine(), Math.max(edit.newLine(), edit.newEnd() - 1)))) {
      var around = enclosing(outline, edit, line);
      around.forEach(definition -> excerpt.and(definition.nameLine(), definition.nameLine()));
      var functions =
          around.stream().filter(definition -> definition.kind() == Kind.FUNCTION).toList();
      var whole = functions.stream().filter(function -> !isLongFunction(function)).findFirst();
      if (whole.isPresent()) {
        excerpt.and(whole.get().line(), whole.get().endLine());
      } else if (!functions.isEmpty()) {
        addSignature(excerpt, text, functions.getLast());
        addBlock(excerpt, text, functions.getLast(), line);
      } else if (parsed.isEmpty()
          || (around.isEmpty()
              && outline.definitions().isEmpty()
              && !outline.references().isEmpty())
          || !around.stream().allMatch(definition -> definition.kind() == Kind.TYPE)) {
        excerpt.and(line - LINES_WITHOUT_FUNCTION, line + LINES_WITHOUT_FUNCTION);
      }
    }
    return excerpt;
  }

  static boolean isLongFunction(Definition definition) {
    return definition.kind() == Kind.FUNCTION
        && definition.endLine() - definition.line() > MOST_FUNCTION_LINES;
  }

  /** A gap just above a definition is not inside it. */
  static List<Definition> enclosing(Outline outline, Edit edit, int line) {
    return outline.enclosing(line).stream()
        .filter(definition -> !edit.added().isEmpty() || definition.line() < line)
        .toList();
  }

  private static void addSignature(Excerpt excerpt, Text text, Definition function) {
    var last = function.nameLine();
    while (last < Math.min(function.endLine(), function.nameLine() + MOST_SIGNATURE_LINES)
        && text.line(last).stripTrailing().matches("(?s).*[(,]")) {
      last++;
    }
    excerpt.and(function.nameLine(), last);
  }

  /** The lines nearby, and the line that opens each block around them. */
  private static void addBlock(Excerpt excerpt, Text text, Definition function, int line) {
    excerpt.and(
        Math.max(function.nameLine(), line - MOST_BLOCK_LINES_EACH_WAY),
        Math.min(function.endLine(), line + MOST_BLOCK_LINES_EACH_WAY));
    var depth = Integer.MAX_VALUE;
    for (var above = Math.min(line, text.lines().size()); above > function.nameLine(); above--) {
      var code = text.line(above);
      var indent = Text.indentation(code);
      if (!code.isBlank() && indent > 0 && indent < depth) {
        depth = indent;
        // A brace on a line of its own belongs to the line before.
        excerpt.and(code.strip().equals("{") ? above - 1 : above, above);
      }
    }
  }
}
