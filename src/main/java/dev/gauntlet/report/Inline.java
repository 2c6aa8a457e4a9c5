package dev.gauntlet.report;

import java.util.regex.Pattern;

/**
 * Rewrites text as one line of Markdown that keeps its code spans and bold phrases, and shows all
 * else as it was typed: in a review, {@code __init__} and {@code List<String>} are never markup.
 *
 * <p>GitHub finds mentions, references, addresses and formulas after it has undone backslash
 * escapes, but never looks inside code. So such words become code spans, and other markup gets a
 * backslash. Pipes need none, since a table takes two lines.
 */
final class Inline {
  private static final Pattern KEPT =
      Pattern.compile(
          "(?<!`)(?<ticks>`{1,3})(?!`)(?<code>.+?)(?<!`)\\k<ticks>(?!`)"
              + "|(?<!\\S)\\*\\*(?<bold>\\p{L}[\\p{L}\\p{N} ,.:'-]{0,80})(?<! )\\*\\*(?![^ ,.:])",
          Pattern.DOTALL);

  private static final Pattern WORD = Pattern.compile("\\p{Graph}+");
  private static final Pattern LIVE =
      Pattern.compile(
          "[@$]|://|www\\.|(?:#|gh-)\\d|\\b\\p{XDigit}{7,40}\\b(?<!\\b\\d{7,12})|(?<!\\w):[\\w+-]+:",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern PUNCTUATED = Pattern.compile("([(\"']*+)(.*[^.,;!?)\"'])(.*)");

  private static final Pattern MARKUP =
      Pattern.compile(
          String.join(
              "|",
              "`",
              "\\\\(?![\\p{Alnum} ])",
              "(?<! )[*~]|[*~](?! )",
              "(?<!\\p{Alnum})_|_(?!\\p{Alnum})",
              "<(?![ =])",
              "&(?=#?\\w+;)",
              "(?<=])\\("));

  /** Matches up to the character that would start a block, or end a heading early. */
  private static final Pattern BLOCK_MARKER =
      Pattern.compile("^(?=[>\\[]|(?:#+|-+|\\+)(?:\\s|$))|^\\d+(?=[.)](?:\\s|$))|\\s(?=#++$)");

  private final StringBuilder markdown = new StringBuilder();

  private Inline() {}

  static String of(String text) {
    var line = text.replace('\n', ' ').strip();
    var inline = new Inline();
    var kept = KEPT.matcher(line);
    var done = 0;
    while (kept.find()) {
      inline.words(line.substring(done, kept.start()));
      if (kept.group("code") != null) {
        inline.code(kept.group("code"));
      } else {
        inline.bold(kept.group("bold"));
      }
      done = kept.end();
    }
    inline.words(line.substring(done));
    return BLOCK_MARKER.matcher(inline.markdown).replaceAll("$0\\\\");
  }

  private void words(String text) {
    var word = WORD.matcher(text);
    var done = 0;
    while (word.find()) {
      var parts = PUNCTUATED.matcher(text).region(word.start(), word.end());
      if (LIVE.matcher(word.group()).find() && parts.matches()) {
        escaped(text.substring(done, parts.start(2)));
        code(parts.group(2));
        done = parts.end(2);
      }
    }
    escaped(text.substring(done));
  }

  private void bold(String text) {
    markdown.append("**");
    words(text);
    markdown.append("**");
  }

  private void escaped(String text) {
    markdown.append(MARKUP.matcher(text).replaceAll("\\\\$0"));
  }

  private void code(String code) {
    // Two spans that touch would read as one longer delimiter.
    if (!markdown.isEmpty() && markdown.charAt(markdown.length() - 1) == '`') {
      markdown.append(' ');
    }
    markdown.append(Code.span(code));
  }
}
