package dev.gauntlet.review.prompt;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.Text;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.context.Selection;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Untrusted text as a prompt shows it. Every line of it follows a marker, so none can pose as a
 * heading or as an instruction of Gauntlet's.
 */
public final class Listing {
  /** Stands for a character that some readers take for a line break. */
  public static final char ODD_BREAK = '␍';

  private static final Pattern ODD_BREAKS = Pattern.compile("[\n\r\f\\x0B\\x85\\u2028\\u2029]");
  private static final int LINES_BETWEEN_NUMBERS = 50;

  private final StringBuilder out = new StringBuilder();
  private int nextLine = -1;
  private int numberedAt;

  private Listing() {}

  public static String heading(String title) {
    return "=== " + title + "\n";
  }

  public static String quoted(String name) {
    return new TextNode(name).toString();
  }

  /** Prose under a heading, cut to about {@code mostTokens}; nothing where none of it is left. */
  public static String prose(String title, String text, long mostTokens) {
    var marked =
        text.lines()
            .filter(line -> !line.isBlank())
            .map(line -> "| " + visible(line))
            .collect(joining("\n"));
    var kept = marked;
    // Characters differ in cost, so one cut in proportion may leave too much.
    while (!kept.isEmpty() && Prompt.estimateTokens(kept) > mostTokens) {
      kept =
          kept.substring(
              0, (int) (kept.length() * Math.max(0, mostTokens) / Prompt.estimateTokens(kept)));
    }
    return kept.isEmpty() ? "" : heading(title) + Wording.clip(marked, kept.length()) + "\n";
  }

  /**
   * The {@code edits} in order, among those lines of {@code head} that are set in {@code shown}.
   */
  public static String code(Text head, BitSet shown, List<Edit> edits) {
    var listing = new Listing();
    var from = 1;
    for (var edit : edits) {
      listing.unchanged(head, shown, from, edit.newLine());
      listing.number(edit.newLine());
      edit.removed().forEach(line -> listing.line('-', line));
      for (var i = 0; i < edit.added().size(); i++) {
        listing.numbered(edit.newLine() + i, '+', edit.added().get(i));
      }
      from = edit.newEnd();
    }
    listing.unchanged(head, shown, from, head.lines().size() + 1);
    return listing.out.toString();
  }

  private void unchanged(Text head, BitSet shown, int from, int to) {
    for (var line = shown.nextSetBit(from);
        line >= 0 && line < to;
        line = shown.nextSetBit(line + 1)) {
      numbered(line, ' ', Selection.shortened(head.line(line)));
    }
  }

  private void numbered(int number, char marker, String text) {
    number(number);
    line(marker, text);
    nextLine = number + 1;
  }

  private void number(int number) {
    if (number != nextLine || number - numberedAt >= LINES_BETWEEN_NUMBERS) {
      out.append("@@ ").append(number).append('\n');
      nextLine = number;
      numberedAt = number;
    }
  }

  private void line(char marker, String text) {
    out.append(marker).append(visible(text)).append('\n');
  }

  static String visible(String line) {
    return ODD_BREAKS.matcher(line).replaceAll(String.valueOf(ODD_BREAK));
  }
}
