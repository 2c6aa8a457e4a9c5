package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** A report as a Markdown parser with GitHub's extensions reads it. */
final class Rendered {
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(AutolinkExtension.create(), TablesExtension.create()))
          .build();

  /** What GitHub brings to life in text after parsing. */
  private static final Pattern LIVE =
      Pattern.compile("(?i)@|#\\d|\\bgh-\\d|\\$|://|www\\.\\w|(?<!\\w):shipit:|\\ba5c3785ed8\\b");

  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\n\\t]]");

  private final StringBuilder html = new StringBuilder();
  private final List<String> links = new ArrayList<>();

  private final List<String> fences = new ArrayList<>();

  private int rows;

  private Rendered() {}

  /** Of all tables, with their headers. */
  int rows() {
    return rows;
  }

  /** Fails on any kind of node that a report does not write itself. */
  static Rendered inert(String markdown) {
    assertNoControls(markdown);
    var rendered = new Rendered();
    rendered.visit(PARSER.parse(markdown));
    return rendered;
  }

  static void assertNoControls(String text) {
    assertThat(text).doesNotContainPattern(CONTROL);
  }

  /** The tags and the labels of folds, in order. */
  String html() {
    return html.toString();
  }

  /** What a reader copies out of each code block. */
  List<String> fences() {
    return fences;
  }

  List<URI> links() {
    return links.stream().map(URI::create).toList();
  }

  private void visit(Node node) {
    switch (node) {
      case Text text -> assertThat(text.getLiteral()).doesNotContainPattern(LIVE);
      case HtmlBlock block -> html.append(block.getLiteral());
      case HtmlInline tag -> html.append(tag.getLiteral());
      case Link link -> links.add(link.getDestination());
      case FencedCodeBlock fence -> {
        assertThat(fence.getClosingFenceLength()).isNotNull().isLessThanOrEqualTo(255);
        assertThat(fence.getInfo()).isNotEqualTo("mermaid");
        fences.add(fence.getLiteral());
      }
      case Document _, Paragraph _, Heading _, Code _, StrongEmphasis _ -> {}
      case TableRow _ -> rows++;
      case TableBlock table ->
          assertThat(
                  ((Text) table.getFirstChild().getFirstChild().getFirstChild().getFirstChild())
                      .getLiteral())
              .isEqualTo("Criterion");
      case TableHead _, TableBody _, TableCell _ -> {}
      case BulletList _, OrderedList _, ListItem _ -> {}
      default -> throw new AssertionError("Untrusted text became " + node);
    }
    for (var child = node.getFirstChild(); child != null; child = child.getNext()) {
      visit(child);
    }
  }
}
