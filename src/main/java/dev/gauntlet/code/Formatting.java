package dev.gauntlet.code;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.treesitter.TSNode;
import org.treesitter.TSTreeCursor;

/** Tells white space that is only format from white space that carries meaning. */
record Formatting(LanguageFile file, Grammar grammar) {
  private static final Pattern SPACE = Pattern.compile("[ \t\n]|\r\n");

  /** A node in the order of a walk; only those without children to compare have a text. */
  private record Node(int depth, String type, String text, String layout) {}

  /** A piece of text, and how many characters other than white space come before it. */
  private record Placed(int place, String text) {}

  boolean isAllThatDiffers(String before, String after) {
    if (before.indexOf('\0') >= 0 || !withoutSpace(before).equals(withoutSpace(after))) {
      return false;
    }
    var nodes = nodes(before);
    return nodes.isPresent()
        && nodes.equals(nodes(after))
        && exactParts(before).equals(exactParts(after));
  }

  private static String withoutSpace(String text) {
    return SPACE.matcher(text).replaceAll("");
  }

  private List<Placed> exactParts(String text) {
    var parts = new ArrayList<Placed>();
    var place = 0;
    var counted = 0;
    for (var part : file.exact().stream().flatMap(it -> it.matcher(text).results()).toList()) {
      place += withoutSpace(text.substring(counted, part.start())).length();
      counted = part.start();
      parts.add(new Placed(place, part.group()));
    }
    return parts;
  }

  /** Empty unless the text parses without an error. */
  private Optional<List<Node>> nodes(String text) {
    var source = new Source(text);
    return grammar
        .read(source, root -> root.hasError() ? List.<Node>of() : walk(source, root))
        .filter(nodes -> !nodes.isEmpty());
  }

  private List<Node> walk(Source source, TSNode root) {
    var nodes = new ArrayList<Node>();
    var indentation = new Indentation(source);
    try (var cursor = new TSTreeCursor(root)) {
      var depth = 0;
      do {
        var node = cursor.currentNode();
        var type = node.getType();
        var isComment = type.endsWith("comment") && node.isNamed();
        if (!isComment && !file.verbatim().contains(type) && cursor.gotoFirstChild()) {
          nodes.add(new Node(depth++, type, "", ""));
          continue;
        }
        var span = Span.of(node);
        if (isComment) {
          // Directives such as "noqa" apply to the line that they stand on.
          var layout = source.startsLine(span) ? "own line" : "";
          nodes.add(new Node(depth, type, unindented(source.text(span)), layout));
        } else {
          var layout = file.indented() ? indentation.of(span, type) : "";
          nodes.add(new Node(depth, type, source.text(span), layout));
        }
        while (depth > 0 && !cursor.gotoNextSibling()) {
          cursor.gotoParent();
          depth--;
        }
      } while (depth > 0 && !Grammar.isLate());
    }
    return nodes;
  }

  private static String unindented(String comment) {
    return comment.lines().map(String::strip).collect(joining("\n"));
  }
}
