package dev.gauntlet.review.scope;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.git.Edit;
import dev.gauntlet.git.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an edit takes out and puts in, without the code around it where that cannot matter. */
record Substitution(Place place, String from, String to) {
  private static final Pattern TOKEN = Pattern.compile("\\w++(?:(?:\\.|::)\\w++)*+|//|/\\*|--|\\W");
  private static final Pattern PATH_WORD = Pattern.compile("[A-Z]?[a-z]+|\\d+|(?s:.)");
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final Set<String> QUOTES = Set.of("\"", "'", "`");
  private static final Set<String> COMMENTS = Set.of("//", "/*", "#", "--");

  /** Words that are values, operators or control flow rather than names. */
  private static final Set<String> KEYWORDS =
      Set.of(
          ("true false null nullptr nil none undefined and or not xor is in if elif elsif else"
                  + " unless while until public private protected internal break continue pass"
                  + " return throw raise yield await assert")
              .split(" "));

  /** Two shorter names, such as min and max, are as good as operators. */
  private static final int LEAST_NAME = 4;

  /** A name changed in the comments of some files says nothing for the code of another. */
  enum Place {
    LINES,
    CODE,
    STRING,
    COMMENT,
    PATH
  }

  static Stream<Substitution> in(Edit edit) {
    return edit.removed().size() == edit.added().size()
        ? IntStream.range(0, edit.added().size())
            .boxed()
            .flatMap(i -> inLine(edit.removed().get(i), edit.added().get(i)))
        : Stream.of(new Substitution(Place.LINES, whole(edit.removed()), whole(edit.added())));
  }

  /** The part of its path that a rename changes. */
  static Substitution inPath(String before, String after) {
    return ofCore(Place.PATH, tokens(PATH_WORD, before), tokens(PATH_WORD, after), 0);
  }

  /**
   * One name for another, qualified or not, is the same edit on any line. Any other change, such as
   * true for false, means what its line makes of it, so the whole line must repeat.
   */
  private static Stream<Substitution> inLine(String before, String after) {
    var sameIndent = indent(before).equals(indent(after));
    return swappedNames(before, after)
        .orElseGet(() ->
            List.of(
                sameIndent
                    ? new Substitution(Place.LINES, before.stripLeading(), after.stripLeading())
                    : new Substitution(Place.LINES, before, after)))
        .stream();
  }

  /** Empty unless the lines differ, and in names alone. */
  private static Optional<List<Substitution>> swappedNames(String before, String after) {
    var old = tokens(TOKEN, before);
    var now = tokens(TOKEN, after);
    if (old.size() != now.size() || old.equals(now)) {
      return Optional.empty();
    }
    var swaps = new ArrayList<Substitution>();
    var place = before.stripLeading().startsWith("*") ? Place.COMMENT : Place.CODE;
    for (var i = 0; i < old.size(); i++) {
      var token = old.get(i);
      if (!token.equals(now.get(i))) {
        swaps.add(ofCore(place, segments(token), segments(now.get(i)), 1));
      } else if (place != Place.COMMENT && QUOTES.contains(token)) {
        place = place == Place.CODE ? Place.STRING : Place.CODE;
      } else if (place == Place.CODE && COMMENTS.contains(token)) {
        place = Place.COMMENT;
      }
    }
    return swaps.stream().allMatch(Substitution::isOfNames) ? Optional.of(swaps) : Optional.empty();
  }

  private boolean isOfNames() {
    return Math.max(from.length(), to.length()) >= LEAST_NAME
        && Stream.of(from, to)
            .flatMap(name -> Stream.of(name.split("\\.|::", -1)))
            .allMatch(word ->
                NAME.matcher(word).matches() && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT)));
  }

  /** Leaves out the start and the end that both share, but keeps {@code least} parts of each. */
  private static Substitution ofCore(Place place, List<String> from, List<String> to, int least) {
    var spare = Math.min(from.size(), to.size()) - least;
    var start = shared(from, to, spare);
    var end = shared(from.reversed(), to.reversed(), spare - start);
    return new Substitution(
        place,
        String.join("", from.subList(start, from.size() - end)),
        String.join("", to.subList(start, to.size() - end)));
  }

  private static int shared(List<String> one, List<String> other, int most) {
    return (int) IntStream.range(0, most).takeWhile(i -> one.get(i).equals(other.get(i))).count();
  }

  private static List<String> segments(String token) {
    return List.of(token.splitWithDelimiters("\\.|::", -1));
  }

  private static String indent(String line) {
    return line.substring(0, Text.indentation(line));
  }

  private static String whole(List<String> lines) {
    return lines.stream().map(line -> line + "\n").collect(joining());
  }

  private static List<String> tokens(Pattern token, String text) {
    return token.matcher(text).results().map(MatchResult::group).toList();
  }
}
