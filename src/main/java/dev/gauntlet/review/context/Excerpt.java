package dev.gauntlet.review.context;

import dev.gauntlet.code.Definition;
import dev.gauntlet.code.Kind;
import dev.gauntlet.code.Outline;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** Lines of one file of the head, and why they are shown. */
record Excerpt(String path, BitSet lines, String reason) {
  private static final int MOST_DOC_LINES = 12;
  private static final int SUMMARY_LINES = 4;
  private static final int ANNOTATION_LINES = 2;
  private static final int MOST_FUNCTION_LINES = 60;
  private static final int MOST_TYPE_LINES = 40;
  private static final int MOST_CALLER_LINES = 25;
  private static final int LINES_AROUND_USE = 7;

  static Excerpt range(String path, int first, int last, String reason) {
    return new Excerpt(path, new BitSet(), reason).and(first, last);
  }

  /** A short definition whole; of a long function its start, and of a long type its data. */
  static Excerpt ofDefinition(
      String path, Definition definition, Supplier<List<Definition>> members, String reason) {
    var most = definition.kind() == Kind.FUNCTION ? MOST_FUNCTION_LINES : MOST_TYPE_LINES;
    if (definition.endLine() - definition.nameLine() <= most || definition.kind() != Kind.TYPE) {
      return header(path, definition, reason)
          .and(definition.nameLine(), Math.min(definition.endLine(), definition.nameLine() + most));
    }
    var excerpt = range(path, definition.nameLine(), definition.nameLine(), reason);
    members.get().stream()
        .filter(member ->
            member.kind() == Kind.VALUE
                && member.line() >= definition.nameLine()
                && member.endLine() <= definition.endLine())
        .limit(MOST_TYPE_LINES / 2)
        .forEach(member -> excerpt.lines.set(member.nameLine()));
    return excerpt;
  }

  /** What stands above the name. A long comment says the most in its first lines. */
  private static Excerpt header(String path, Definition definition, String reason) {
    var first = definition.line();
    var name = definition.nameLine();
    return name - first <= MOST_DOC_LINES
        ? range(path, first, name, reason)
        : range(path, first, first + SUMMARY_LINES - 1, reason).and(name - ANNOTATION_LINES, name);
  }

  /** The function around {@code line} if it is short; otherwise its name and the lines nearby. */
  static Excerpt ofUse(String path, Outline outline, int line, String reason) {
    var function = outline.functionAt(line);
    if (function.isEmpty()) {
      return range(path, line - 2, line + 2, reason);
    }
    var start = function.get().nameLine();
    var end = function.get().endLine();
    return end - start <= MOST_CALLER_LINES
        ? range(path, Math.min(start, line), end, reason)
        : range(
                path,
                Math.max(start, line - LINES_AROUND_USE),
                Math.min(end, line + LINES_AROUND_USE),
                reason)
            .and(start, start);
  }

  Excerpt and(int first, int last) {
    var from = Math.max(1, first);
    lines.set(from, Math.max(from, last + 1));
    return this;
  }
}
