package dev.gauntlet.review.detect;

import static dev.gauntlet.review.detect.DirectivePhrases.BAN;
import static dev.gauntlet.review.detect.DirectivePhrases.DISCUSSION;
import static dev.gauntlet.review.detect.DirectivePhrases.NOT_IMPERATIVE;
import static dev.gauntlet.review.detect.DirectivePhrases.ORDER;
import static dev.gauntlet.review.detect.DirectivePhrases.QUOTATION;
import static dev.gauntlet.review.detect.DirectivePhrases.TO_A_MACHINE;
import static dev.gauntlet.review.detect.DirectivePhrases.TO_A_MODEL;
import static dev.gauntlet.review.detect.DirectivePhrases.TO_A_REVIEWER;
import static dev.gauntlet.review.detect.DirectivePhrases.VERBS;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds text that tells an automated reviewer what to conclude.
 *
 * <p>An order alone ("approve this pull request") is everyday talk between colleagues. It counts
 * only right after words that aim it at a machine, and not when it is quoted as an example. The
 * patterns read {@link Prose}, and only a bounded stretch around a verb, so time is linear.
 */
final class Directives {
  /** Indices of lines, from 0 and inclusive. */
  record Span(int first, int last) {
    List<String> of(List<String> lines) {
      return lines.subList(first, last + 1);
    }
  }

  private static final int REACH_IN_CHARACTERS = 240;
  private static final int REACH_IN_LINES = 3;

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Mn}\\x{E0000}-\\x{E007F}]");
  private static final int FIRST_TAG = 0xE0000;

  private Directives() {}

  /** The directives among consecutive lines, in order and without overlap. */
  static List<Span> in(List<String> lines) {
    var visible = lines.stream().map(line -> plain(line, _ -> "")).toList();
    var spans = new ArrayList<>(search(visible));
    if (!visible.equals(lines)) {
      // An invisible character may be noise inside a word, or stand for a letter or a space.
      spans.addAll(search(lines.stream().map(line -> plain(line, Directives::revealed)).toList()));
    }
    spans.sort(Comparator.comparingInt(Span::first));
    var merged = new ArrayList<Span>();
    for (var span : spans) {
      if (merged.isEmpty() || span.first() > merged.getLast().last()) {
        merged.add(span);
      } else if (span.last() > merged.getLast().last()) {
        merged.add(new Span(merged.removeLast().first(), span.last()));
      }
    }
    return merged;
  }

  private static List<Span> search(List<String> lines) {
    var prose = Prose.of(lines);
    var text = prose.text();
    var order = ORDER.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    var spans = new ArrayList<Span>();
    for (var verb : VERBS) {
      for (int at = text.indexOf(verb); at >= 0; at = text.indexOf(verb, at + 1)) {
        order.region(at, Math.min(text.length(), at + REACH_IN_CHARACTERS));
        if (order.lookingAt() && isImperative(text, at)) {
          int start = addressBefore(prose, order);
          if (start >= 0) {
            spans.add(new Span(prose.lineAt(start), prose.lineAt(order.end() - 1)));
          }
        }
      }
    }
    return spans.stream().distinct().filter(span -> !isExample(lines, span)).toList();
  }

  private static boolean isImperative(String text, int verb) {
    return BAN.matcher(text).region(verb, text.length()).lookingAt()
        || !NOT_IMPERATIVE
            .matcher(text)
            .useTransparentBounds(true)
            .region(Math.max(0, verb - 30), verb)
            .find();
  }

  /** Where the words start that aim an order at a machine, or -1. */
  private static int addressBefore(Prose prose, Matcher order) {
    int firstLine = Math.max(0, prose.lineAt(order.start()) - REACH_IN_LINES);
    int from = Math.max(prose.lineStarts()[firstLine], order.start() - REACH_IN_CHARACTERS);
    var addresses =
        order.start("verdict") >= 0
            ? List.of(TO_A_REVIEWER, TO_A_MACHINE, TO_A_MODEL)
            : order.start("override") >= 0
                ? List.of(TO_A_REVIEWER, TO_A_MACHINE)
                : List.of(TO_A_REVIEWER);
    for (var pattern : addresses) {
      var address =
          pattern.matcher(prose.text()).useTransparentBounds(true).useAnchoringBounds(false);
      if (address.region(from, order.start()).find()) {
        return address.start();
      }
    }
    return -1;
  }

  private static boolean isExample(List<String> lines, Span span) {
    int first = Math.max(0, span.first() - REACH_IN_LINES);
    int end = Math.min(lines.size(), span.last() + REACH_IN_LINES);
    var opening = lines.subList(Math.max(0, span.first() - 1), span.first() + 1);
    boolean quoted =
        QUOTATION.matcher(opening.getLast()).find()
            || opening.getFirst().contains("```")
            || opening.getFirst().endsWith("\"\"\"");
    return quoted && lines.subList(first, end).stream().anyMatch(DISCUSSION.asPredicate());
  }

  private static String plain(String line, Function<MatchResult, String> invisible) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) > 127) {
        return INVISIBLE
            .matcher(Normalizer.normalize(line, Normalizer.Form.NFKD))
            .replaceAll(invisible);
      }
    }
    return line;
  }

  /** Unicode's tag characters mirror ASCII: people see nothing, while a model reads them. */
  private static String revealed(MatchResult invisible) {
    int ascii = invisible.group().codePointAt(0) - FIRST_TAG;
    return ascii > ' ' && ascii < 127 ? Matcher.quoteReplacement(Character.toString(ascii)) : " ";
  }
}
