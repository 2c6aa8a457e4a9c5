package dev.gauntlet.review.context;

import dev.gauntlet.git.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A line that holds a name, with a guess at its role. The guess only decides which files are worth
 * parsing.
 *
 * @param qualifier the word before the dot, folded; empty where there is none
 */
record Mention(int line, Role role, String qualifier) {
  enum Role {
    DEFINITION,
    USE,
    IMPORT
  }

  /** A guess reads its line, so a longer one with a name all over it would take quadratic time. */
  static final int LONGEST_LINE = 400;

  /**
   * Shapes in which {@link #declares} sees no definition: what stands before and after the name.
   */
  private static final Pattern BEFORE_MEMBER =
      Pattern.compile(
          "\\s*+(self\\.|(private|protected|public|internal|static|typedef|fun|val|attr_\\w+)"
              + " [^=(]*+(\\(\\w* ?\\*)?)");

  private static final Pattern AFTER_MEMBER = Pattern.compile(" ?([=:;,\\[]|\\)\\(|$)");

  private static final List<String> COMMENTS = List.of("//", "/*", "* ", "# ", "-- ");
  private static final List<String> IMPORTS =
      List.of("import ", "from ", "using ", "use ", "require ", "require(", "#include", "export {");
  private static final Set<String> DECLARING =
      Set.of(
          "def",
          "func",
          "fn",
          "fun",
          "function",
          "class",
          "struct",
          "interface",
          "enum",
          "trait",
          "type",
          "typedef",
          "record",
          "module",
          "object",
          "const",
          "let",
          "var",
          "val",
          "static",
          "define",
          "scope",
          "attr_reader",
          "attr_accessor",
          "belongs_to",
          "has_many",
          "has_one",
          "macro_rules");
  private static final Set<String> NOT_A_TYPE =
      Set.of(
          "return",
          "new",
          "await",
          "throw",
          "raise",
          "else",
          "yield",
          "case",
          "in",
          "of",
          "if",
          "elif",
          "unless",
          "while",
          "not",
          "and",
          "or",
          "is",
          "go",
          "defer",
          "assert",
          "typeof",
          "instanceof",
          "do",
          "then",
          "when",
          "with",
          "match",
          "echo");

  /** Empty for a comment. {@code at} is where {@code name} starts in the line's text. */
  static Optional<Mention> of(int line, String text, String name, int at) {
    var before = text.substring(0, at);
    var lead = before.stripLeading();
    if (startsWithAny(lead, COMMENTS)) {
      return Optional.empty();
    }
    var role =
        startsWithAny(lead, IMPORTS)
            ? Role.IMPORT
            : declares(before, text.substring(at + name.length()).strip())
                ? Role.DEFINITION
                : Role.USE;
    var qualified = before.endsWith(".") || before.endsWith("::") || before.endsWith("->");
    return Optional.of(new Mention(line, role, qualified ? Names.folded(lastWord(before)) : ""));
  }

  /** Called for each of a million hits, where a pattern or a stream would show. */
  private static boolean startsWithAny(String text, List<String> starts) {
    for (var i = 0; i < starts.size(); i++) {
      if (text.startsWith(starts.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** A quick test that most uses fail: they stand after an assignment. */
  static boolean mayDeclare(String line, int at) {
    return line.lastIndexOf('=', at) < 0;
  }

  /** Wider than {@link Role#DEFINITION}: a field or a constant may have nothing in front. */
  static boolean isWorthParsing(String line, String name, int at) {
    var before = line.substring(0, at);
    var after = line.substring(at + name.length());
    return declares(before, after.strip())
        || (before.isBlank() && !after.startsWith(".") && !after.endsWith(");"))
        || (before.endsWith(".") && before.contains("fun "))
        || (AFTER_MEMBER.matcher(after).lookingAt() && BEFORE_MEMBER.matcher(before).matches());
  }

  /** Wider than {@link Role#USE}: a call that starts its line can look like a definition. */
  static boolean mayUse(String line, String name, int at) {
    return of(0, line, name, at)
        .filter(mention ->
            mention.role == Role.USE
                || (mention.role == Role.DEFINITION
                    && (at == Text.indentation(line) || line.startsWith("? ", at - 2))))
        .isPresent();
  }

  private static boolean declares(String before, String after) {
    var lead = before.strip();
    if (lead.isEmpty()) {
      // A method or a member with nothing in front, or a constant at the margin.
      return (after.startsWith("(")
              && (after.endsWith("{") || before.isEmpty())
              && !after.contains("=>"))
          || (before.isEmpty() && (after.startsWith("=") || after.startsWith(":")))
          || after.startsWith("= (")
          || after.startsWith("= async")
          || after.startsWith(": function");
    }
    var word = lastWord(lead);
    if (lead.equals("def self.")
        || (lead.startsWith("func (") && lead.indexOf(')') == lead.length() - 1)
        || lead.equals("}")) {
      return true;
    }
    if (DECLARING.contains(word)
        && (lead.endsWith(word) || lead.endsWith(" :") || lead.endsWith("!"))) {
      return true;
    }
    // A type stands in front, and nothing that belongs to an expression.
    var last = lead.charAt(lead.length() - 1);
    var typed =
        (Character.isLetterOrDigit(last)
                || ">]*&?".indexOf(last) >= 0
                || (lead.endsWith("::") && !Character.isWhitespace(before.charAt(0))))
            && !lead.endsWith("->");
    return typed
        && !NOT_A_TYPE.contains(word)
        && lead.chars().noneMatch(c -> "=(\"'".indexOf(c) >= 0)
        && !lead.endsWith("&&")
        && (after.isEmpty() || "(={;<:".indexOf(after.charAt(0)) >= 0);
  }

  private static String lastWord(String text) {
    var end = text.length();
    while (end > 0 && !Character.isJavaIdentifierPart(text.charAt(end - 1))) {
      end--;
    }
    var start = end;
    while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end);
  }
}
