package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Rewrites a model's Markdown with nothing but paragraphs, lists and fenced code. */
final class Prose {
  private static final int DEEPEST = 8;

  /** Markdown knows no list item with a number of ten digits, so counting starts well short. */
  private static final int HIGHEST_START = 9_999;

  /** Finds blocks only. The source of each paragraph is left whole, for {@link Inline}. */
  private static final Parser PARSER =
      Parser.builder()
          .enabledBlockTypes(
              Set.of(FencedCodeBlock.class, IndentedCodeBlock.class, ListBlock.class))
          .maxOpenBlockParsers(DEEPEST)
          .inlineParserFactory(
              _ -> (lines, paragraph) -> paragraph.appendChild(new Text(lines.getContent())))
          .build();

  private Prose() {}

  static String of(String text) {
    return blocks(PARSER.parse(text));
  }

  /** With a trusted {@code lead} in front, on the same line if the text opens with a paragraph. */
  static String after(String lead, String text) {
    var document = PARSER.parse(text);
    var runsOn = document.getFirstChild() instanceof Paragraph first && !block(first).isEmpty();
    return lead + (runsOn ? " " : "\n\n") + blocks(document);
  }

  private static String blocks(Node parent) {
    return children(parent)
        .map(Prose::block)
        .filter(block -> !block.isEmpty())
        .collect(joining("\n\n"));
  }

  private static String block(Node node) {
    return switch (node) {
      case Text text -> Inline.of(text.getLiteral());
      case FencedCodeBlock code ->
          Code.fence(requireNonNullElse(code.getInfo(), ""), code.getLiteral());
      case IndentedCodeBlock code -> Code.fence("", code.getLiteral());
      case ListBlock list -> list(list);
      case LinkReferenceDefinition link ->
          Inline.of(
              Characters.visible(
                  "[%s]: %s %s"
                      .formatted(
                          link.getLabel(),
                          link.getDestination(),
                          requireNonNullElse(link.getTitle(), ""))));
      default -> blocks(node);
    };
  }

  private static String list(ListBlock list) {
    var number =
        list instanceof OrderedList ordered
            ? Math.min(requireNonNullElse(ordered.getMarkerStartNumber(), 1), HIGHEST_START)
            : 0;
    var items = new StringJoiner("\n");
    for (var item : children(list).map(Prose::blocks).filter(text -> !text.isEmpty()).toList()) {
      items.add(listItem(list instanceof OrderedList ? number++ + ". " : "- ", item));
    }
    return items.toString();
  }

  static String listItem(String marker, String blocks) {
    return marker + blocks.replaceAll("\n(?!\n)", "\n" + " ".repeat(marker.length()));
  }

  static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
  }
}
