package dev.gauntlet.code;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Follows the lines and levels of a language that indents its blocks, token by token. The parser
 * forgives a stray indent or line break that the language itself does not.
 */
final class Indentation {
  private final Source source;
  private final Deque<String> levels = new ArrayDeque<>(List.of(""));
  private int openBrackets;

  Indentation(Source source) {
    this.source = source;
  }

  /** Equal for two tokens that stand alike, however wide a level is. */
  String of(Span token, String type) {
    var startsStatement = openBrackets == 0 && source.startsLine(token);
    switch (type) {
      case "(", "[", "{" -> openBrackets++;
      case ")", "]", "}" -> openBrackets--;
      default -> {}
    }
    return startsStatement ? level(source.indentation(token)) : "";
  }

  private String level(String indent) {
    if (levels.contains(indent)) {
      while (!levels.element().equals(indent)) {
        levels.pop();
      }
    } else if (indent.startsWith(levels.element())) {
      levels.push(indent);
    } else {
      return "out of line: " + indent;
    }
    return "level " + levels.size();
  }
}
