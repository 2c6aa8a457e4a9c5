package dev.gauntlet.review.evidence;

import dev.gauntlet.code.Definition;
import dev.gauntlet.code.Kind;
import dev.gauntlet.code.Language;
import dev.gauntlet.git.Text;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Which lines of a source file can run, as far as its text tells. */
final class CodeLines {
  private static final Pattern NO_CODE = Pattern.compile("[\\s\\p{Punct}]*+|\\s*+(//|#(\\s|$)).*");
  private static final Pattern BLOCK_COMMENT = Pattern.compile("(?ms)^[ \\t]*+/\\*.*?(\\*/|\\z)");
  private static final Pattern DOCSTRING = Pattern.compile("(?s)(\"\"\"|''').*?(\\1|\\z)");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "\\s*+(#.*|end|(import|from|package|using|use|require|require_relative|declare)\\s.*|['\"]use"
              + " \\w+['\"];?|<\\?php)");
  private static final Pattern IMPORT_LIST =
      Pattern.compile(
          "(?m)^((import|export)( type)? ?[{*][^;'\"]{0,5000}+['\"].*|from \\S+ import"
              + " \\([^)]{0,5000}+\\))");
  private static final Pattern HAS_BODY = Pattern.compile("[{=]");

  /** Their statements also stand outside of functions. */
  private static final Set<String> SCRIPTS = Set.of("py", "rb", "js", "php");

  private CodeLines() {}

  /** Go's blocks and V8's ranges take in the comments and braces between statements. */
  static IntPredicate ofMeasured(Text text) {
    var lines = without(BLOCK_COMMENT, text.whole()).split("\n", -1);
    return line -> !NO_CODE.matcher(lines[line - 1]).matches();
  }

  /** Tools leave out a file of types, imports or comments, and nothing in it wants a test. */
  static IntPredicate ofUnmeasured(String path, Text text) {
    var lines =
        without(IMPORT_LIST, without(DOCSTRING, without(BLOCK_COMMENT, text.whole())))
            .split("\n", -1);
    IntPredicate isCode =
        line ->
            !NO_CODE.matcher(lines[line - 1]).matches()
                && !DECLARATION.matcher(lines[line - 1]).matches();
    return Language.of(path)
        .map(language -> {
          var outline = language.outline(text.whole());
          var isScript = language.familyEndings().stream().anyMatch(SCRIPTS::contains);
          var onlyDeclares = path.matches(".*\\.[cm]?tsx?") || !isScript;
          return isCode.and(line -> {
            var around = outline.enclosing(line);
            return around.stream()
                    .anyMatch(it ->
                        it.kind() == Kind.FUNCTION
                            && line >= it.nameLine()
                            && (!onlyDeclares || hasBody(it, lines)))
                || (isScript && around.stream().noneMatch(it -> it.kind() == Kind.TYPE));
          });
        })
        .orElse(isCode);
  }

  private static boolean hasBody(Definition function, String[] lines) {
    return Arrays.stream(lines, function.nameLine() - 1, Math.min(function.endLine(), lines.length))
        .anyMatch(HAS_BODY.asPredicate());
  }

  /** Keeps the line breaks. */
  private static String without(Pattern pattern, String text) {
    return pattern.matcher(text).replaceAll(match -> match.group().replaceAll("[^\n]", ""));
  }
}
