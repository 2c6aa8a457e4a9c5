package dev.gauntlet.app;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.secrets.Secrets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A {@code /gauntlet} line in a comment. One in a quote, a list or a code block is none. */
record SlashCommand(boolean full, String focus) {
  private static final Pattern LINE =
      Pattern.compile("(?is)\\s*/gauntlet(\\s+full(?=\\s|$))?(\\s.*)?");
  private static final Parser MARKDOWN =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  static Optional<SlashCommand> in(String comment) {
    if (!comment.toLowerCase(Locale.ROOT).contains("/gauntlet")) {
      return Optional.empty();
    }
    return Stream.iterate(
            MARKDOWN.parse(comment).getFirstChild(), Objects::nonNull, block -> block.getNext())
        .filter(Paragraph.class::isInstance)
        .flatMap(paragraph -> paragraph.getSourceSpans().stream())
        .map(span ->
            LINE.matcher(
                comment.substring(span.getInputIndex(), span.getInputIndex() + span.getLength())))
        .filter(Matcher::matches)
        .map(line ->
            new SlashCommand(
                line.group(1) != null, Secrets.mask(requireNonNullElse(line.group(2), "").strip())))
        .findFirst();
  }
}
