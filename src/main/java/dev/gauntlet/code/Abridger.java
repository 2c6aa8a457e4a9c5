package dev.gauntlet.code;

import dev.gauntlet.git.Text;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Blanks the parts of a file that are far from some lines, since parsing is the dearest step of a
 * review. What is left has the same line numbers, and nearly always the same syntax around those
 * lines.
 *
 * <p>A block starts after an empty line, a brace or a semicolon, and runs to the next one that
 * starts at its depth, or to a line that is less indented. It is left out only if it closes every
 * bracket, comment and string that it opens. A block that must stay is searched for smaller ones.
 */
final class Abridger {
  private static final Pattern GOES_ON =
      Pattern.compile(
          "\\s*+([{})\\].,:?>]|/>|</|(end|else|elif|elsif|except|finally|rescue|ensure|catch|when|case|default)\\b)");
  private static final Pattern CONDITIONAL = Pattern.compile("#\\s*(if|el|endif)");
  private static final Pattern CONTAINER =
      Pattern.compile(
          "\\s*+(\\w++(\\(\\w++\\))?"
              + " ){0,5}?(class|interface|impl|trait|module|mod|namespace|record|object)[ <]");
  private static final Pattern HEREDOC = Pattern.compile("<<[-~<]?['\"]?([A-Z_]\\w*+)");
  private static final int NO_DEPTH = Integer.MAX_VALUE;

  private final List<String> lines;
  private final boolean indented;
  private final int[] depths;

  /** What is open before each line. */
  private final Open[] open;

  /** {@code indented} languages have no closing line, so the last of a body tells where it ends. */
  Abridger(List<String> lines, boolean indented) {
    this.lines = lines;
    this.indented = indented;
    depths = new int[lines.size()];
    open = new Open[lines.size() + 1];
    open[0] = new Open(0, 0, "");
    for (var i = 0; i < lines.size(); i++) {
      var line = lines.get(i);
      var isConditional = line.startsWith("#") && CONDITIONAL.matcher(line).lookingAt();
      depths[i] = line.isBlank() || isConditional ? NO_DEPTH : Text.indentation(line);
      open[i + 1] = open[i].after(line);
    }
  }

  /**
   * {@code wanted} counts from 1. A short block that holds one stays whole, unless it is a class.
   */
  String around(BitSet wanted, int wholeUpTo) {
    var text = new StringBuilder();
    var keptUntil = 0;
    for (var i = 0; i < lines.size(); ) {
      if (i >= keptUntil && startsBlock(i)) {
        var end = endOfBlock(i);
        var next = wanted.nextSetBit(i + 1);
        if (next > 0 && next <= end) {
          keptUntil = end - i <= wholeUpTo && !isContainer(i, end) ? end : 0;
        } else if (open[i].equals(open[end]) && !(indented && endsBody(i, end))) {
          text.repeat('\n', end - i);
          i = end;
          continue;
        }
      }
      text.append(lines.get(i++)).append('\n');
    }
    return text.toString();
  }

  private boolean startsBlock(int line) {
    return depths[line] != NO_DEPTH && (line == 0 || endsBlock(line - 1)) && !goesOn(line);
  }

  /** The constants of an enum stay together, since its members cannot stand without them. */
  private boolean endsBlock(int line) {
    var code = line;
    while (code > 0 && lines.get(code).isBlank()) {
      code--;
    }
    var text = lines.get(code);
    var isEnd =
        code < line
            || text.isBlank()
            || (!indented
                && "{};".indexOf(text.charAt(text.length() - 1)) >= 0
                && !isComment(code));
    return isEnd && !text.endsWith(",") && !(text.endsWith("{") && text.contains("enum "));
  }

  /** Whether the code from here on belongs to what is above it, as an {@code else} does. */
  private boolean goesOn(int line) {
    while (line + 1 < lines.size() && isComment(line)) {
      line++;
    }
    return GOES_ON.matcher(lines.get(line)).lookingAt();
  }

  private boolean isComment(int line) {
    return lines.get(line).startsWith("//", depths[line])
        || lines.get(line).startsWith("# ", depths[line]);
  }

  private int endOfBlock(int start) {
    var end = start + 1;
    while (end < lines.size()
        && (depths[end] > depths[start] || (depths[end] == depths[start] && !startsBlock(end)))) {
      end++;
    }
    return end;
  }

  private boolean isContainer(int start, int end) {
    return IntStream.range(start, end)
        .anyMatch(line ->
            depths[line] == depths[start] && CONTAINER.matcher(lines.get(line)).lookingAt());
  }

  private boolean endsBody(int start, int end) {
    return depths[start] > (end < lines.size() ? depths[end] : 0);
  }

  /**
   * Counted with no regard to strings and comments: a stray mark only keeps a block.
   *
   * @param brackets with comments, conditionals and PHP's opening tag
   * @param quotes a bit for each kind that stands open
   * @param heredoc the word that will end one, or nothing
   */
  private record Open(int brackets, int quotes, String heredoc) {
    Open after(String line) {
      var brackets =
          this.brackets + (line.startsWith("#if") ? 1 : line.startsWith("#endif") ? -1 : 0);
      var quotes = this.quotes;
      var heredoc = line.startsWith(this.heredoc, Text.indentation(line)) ? "" : this.heredoc;
      for (var i = 0; i < line.length(); i++) {
        switch (line.charAt(i)) {
          case '(', '[', '{' -> brackets++;
          case ')', ']', '}' -> brackets--;
          case '*' ->
              brackets += line.startsWith("/*", i - 1) ? 1 : line.startsWith("*/", i) ? -1 : 0;
          case '<' -> {
            brackets += line.startsWith(i == 0 ? "<?" : "<?php", i) ? 1 : 0;
            heredoc = line.startsWith("<<", i) ? heredocAt(line, i).orElse(heredoc) : heredoc;
          }
          case '\\' -> i++;
          case '"' -> quotes ^= 1;
          case '`' -> quotes ^= 2;
          case '\'' -> quotes ^= line.startsWith("'''", i) ? 4 : 0;
          default -> {}
        }
      }
      return new Open(brackets, quotes, heredoc);
    }

    private static Optional<String> heredocAt(String line, int at) {
      var opening = HEREDOC.matcher(line).region(at, line.length());
      return opening.lookingAt() ? Optional.of(opening.group(1)) : Optional.empty();
    }
  }
}
