package dev.gauntlet.review.settled;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The lines of a Markdown file from a heading to the next one of its level, counted from 1. */
record Section(int first, int last) {
  private static final Parser MARKDOWN =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  /** Under the first heading, of any level, that has this name or anchor. A number may lead it. */
  static Optional<Section> headed(String name, List<String> lines) {
    var document = MARKDOWN.parse(String.join("\n", lines).replace('\r', ' '));
    var headings =
        Stream.iterate(
                document.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext)
            .filter(Heading.class::isInstance)
            .map(Heading.class::cast)
            .toList();
    return headings.stream()
        .filter(heading -> letters(lines.get(indexOf(heading))).equals(letters(name)))
        .findFirst()
        .map(heading ->
            new Section(
                indexOf(heading) + 1,
                headings.stream()
                    .filter(next ->
                        indexOf(next) > indexOf(heading) && next.getLevel() <= heading.getLevel())
                    .mapToInt(Section::indexOf)
                    .findFirst()
                    .orElse(lines.size())));
  }

  List<String> in(List<String> lines) {
    return lines.subList(first - 1, last);
  }

  private static int indexOf(Heading heading) {
    return heading.getSourceSpans().getFirst().getLineIndex();
  }

  private static String letters(String title) {
    return title.toLowerCase(Locale.ROOT).replaceAll("^\\P{L}+|[^\\p{L}\\p{N}]", "");
  }
}
