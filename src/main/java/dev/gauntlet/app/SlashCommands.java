package dev.gauntlet.app;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The {@code /gauntlet} lines of a comment. One in a quote, a list or a code block is none. */
final class SlashCommands {
  private static final Pattern LINE = Pattern.compile("(?isU)\\s*+/gauntlet(?:\\s++(.*))?");
  private static final Pattern DECLINE =
      Pattern.compile("(?isU)decline(?:\\s++`*+([^\\s`:,.]*+)[`:,.]*+\\s*+(.*))?");
  private static final Pattern FULL = Pattern.compile("(?isU)full(?:\\s++(.*))?");
  private static final Pattern VERB =
      Pattern.compile(
          Stream.of(Verb.values())
              .filter(verb -> verb != Verb.REVIEW)
              .map(Verb::word)
              .collect(joining("|", "(?is)(", ")(?:[\\s\\h]++(.*))?")));
  private static final Parser MARKDOWN =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  private SlashCommands() {}

  /** Every decline, and the first request for a review. */
  static List<SlashCommand> in(String comment) {
    if (!comment.toLowerCase(Locale.ROOT).contains("/gauntlet")) {
      return List.of();
    }
    var masked = Secrets.mask(comment);
    var commands =
        Stream.iterate(
                MARKDOWN.parse(masked).getFirstChild(), Objects::nonNull, block -> block.getNext())
            .filter(Paragraph.class::isInstance)
            .flatMap(paragraph -> paragraph.getSourceSpans().stream())
            .map(span ->
                LINE.matcher(
                    masked.substring(
                        span.getInputIndex(), span.getInputIndex() + span.getLength())))
            .filter(Matcher::matches)
            .map(line -> parse(group(line, 1)))
            .toList();
    return Stream.concat(
            commands.stream().filter(SlashCommand.Decline.class::isInstance),
            commands.stream().filter(SlashCommand.Review.class::isInstance).limit(1))
        .toList();
  }

  /** What a comment says besides its commands. */
  static String without(String comment) {
    return comment
        .lines()
        .filter(line -> !LINE.matcher(line).matches())
        .collect(joining("\n"))
        .strip();
  }

  private static SlashCommand parse(String words) {
    var decline = DECLINE.matcher(words);
    if (decline.matches()) {
      return new SlashCommand.Decline(group(decline, 1), group(decline, 2));
    }
    var verb = VERB.matcher(words);
    if (verb.matches()) {
      return new SlashCommand.Review(Verb.of(verb.group(1)), false, group(verb, 2));
    }
    var full = FULL.matcher(words);
    return full.matches()
        ? new SlashCommand.Review(Verb.REVIEW, true, group(full, 1))
        : new SlashCommand.Review(Verb.REVIEW, false, words);
  }

  private static String group(Matcher match, int number) {
    return requireNonNullElse(match.group(number), "").strip();
  }
}
