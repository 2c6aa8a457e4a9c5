package dev.gauntlet.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.treesitter.TSNode;
import org.treesitter.TSTreeCursor;

/**
 * A function's cyclomatic complexity.
 *
 * @param paths one more than its branches; those of a named function inside it are that one's own
 */
public record Complexity(Definition definition, int paths) {

  /** {@code branches} has the line of each. */
  static List<Complexity> of(Outline outline, List<Integer> branches) {
    var functions =
        outline.definitions().stream()
            .filter(definition -> definition.kind() == Kind.FUNCTION)
            .toList();
    var counts = new HashMap<Definition, Integer>();
    for (var line : branches) {
      outline.functionAt(line).ifPresent(function -> counts.merge(function, 1, Integer::sum));
    }
    return functions.stream()
        .map(function -> new Complexity(function, 1 + counts.getOrDefault(function, 0)))
        .toList();
  }

  /**
   * The line of each node under {@code root} that {@code kinds} name, as {@link
   * LanguageFile#branches} does.
   */
  static List<Integer> branches(Source source, TSNode root, List<String> kinds) {
    var lines = new ArrayList<Integer>();
    var above = new ArrayDeque<String>();
    try (var cursor = new TSTreeCursor(root)) {
      do {
        var node = cursor.currentNode();
        if (kinds.contains(node.isNamed() ? node.getType() : above.peek() + ":" + node.getType())) {
          lines.add(source.line(node.getStartByte()));
        }
        if (cursor.gotoFirstChild()) {
          above.push(node.getType());
          continue;
        }
        while (!above.isEmpty() && !cursor.gotoNextSibling()) {
          cursor.gotoParent();
          above.pop();
        }
      } while (!above.isEmpty() && !Grammar.isLate());
    }
    return lines;
  }
}
