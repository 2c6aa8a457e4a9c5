package dev.gauntlet.report;

import static dev.gauntlet.report.Characters.visible;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * A Markdown report as a terminal shows it: wrapped, and in colour unless that is off. Code is
 * never wrapped, nor is a word split, so that {@code path:line} stays one link.
 */
public record Terminal(int width, boolean colour) {
  private static final Pattern STYLE = Pattern.compile("\033\\[[\\d;]*m");
  private static final Pattern BAD =
      Pattern.compile("P[01]\\b|Changes requested|Exhausted|fail\\b|Must-fix|must-fix");
  private static final Pattern DOUBTFUL =
      Pattern.compile("P2\\b|Incomplete|Not reviewed|Partial|Blocked|unverified");
  private static final Pattern GOOD = Pattern.compile("No (findings|blockers)|Verified|pass\\b");

  public String show(String markdown) {
    return blocks(Parser.builder().build().parse(markdown), width) + "\n";
  }

  private String blocks(Node parent, int room) {
    return Prose.children(parent).map(node -> block(node, room)).collect(joining("\n\n"));
  }

  private String block(Node node, int room) {
    return switch (node) {
      case Heading heading -> {
        var title = STYLE.matcher(inline(heading)).replaceAll("");
        var tone =
            BAD.matcher(title).lookingAt()
                ? "1;31"
                : DOUBTFUL.matcher(title).lookingAt()
                    ? "1;33"
                    : GOOD.matcher(title).lookingAt() ? "1;32" : "1";
        yield styled(tone, wrapped(title, room));
      }
      case FencedCodeBlock code ->
          code.getLiteral()
              .lines()
              .map(line ->
                  "    "
                      + ("diff".equals(code.getInfo()) && line.matches("[+-].*")
                          ? styled(line.startsWith("+") ? "32" : "31", visible(line))
                          : visible(line)))
              .collect(joining("\n"));
      case ListBlock list -> {
        var items = new StringJoiner("\n");
        var number =
            list instanceof OrderedList ordered
                ? requireNonNullElse(ordered.getMarkerStartNumber(), 1)
                : 0;
        for (var item : Prose.children(list).toList()) {
          var marker = list instanceof OrderedList ? number++ + ". " : "- ";
          items.add(Prose.listItem(marker, blocks(item, room - marker.length())));
        }
        yield items.toString();
      }
      default -> wrapped(inline(node), room);
    };
  }

  /** Parsing turns an entity back into the character, which could drive the terminal. */
  private String inline(Node node) {
    Supplier<String> inner = () -> Prose.children(node).map(this::inline).collect(joining());
    return switch (node) {
      case Text text -> visible(text.getLiteral());
      case Code code -> styled("36", visible(code.getLiteral()));
      case StrongEmphasis _ -> styled("1", inner.get());
      case SoftLineBreak _, HardLineBreak _ -> "\n";
      case HtmlInline html -> visible(html.getLiteral());
      default -> inner.get();
    };
  }

  private static String wrapped(String text, int room) {
    var out = new StringBuilder();
    var column = 0;
    for (var word : text.splitWithDelimiters("[ \n]", -1)) {
      var length = STYLE.matcher(word).replaceAll("").length();
      if (word.equals("\n") || (!word.isBlank() && column > 0 && column + length > room)) {
        out.setLength(out.length() - (column > 0 && out.charAt(out.length() - 1) == ' ' ? 1 : 0));
        out.append('\n');
        column = 0;
      }
      if (!word.equals("\n")) {
        out.append(word);
        column += length;
      }
    }
    return out.toString();
  }

  private String styled(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
