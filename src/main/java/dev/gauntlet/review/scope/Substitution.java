package dev.gauntlet.review.scope;

import dev.gauntlet.git.Edit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an edit takes out and puts in, without the code around it where that cannot matter. */
record Substitution(String from, String to) {
  private static final Pattern TOKEN = Pattern.compile("\\w+|\\W");
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)(?!(true|false|null|none|public|private|protected|break|continue|return)$)[a-z_]\\w{3,}");

  static Stream<Substitution> in(Edit edit) {
    return edit.removed().size() == edit.added().size()
        ? IntStream.range(0, edit.added().size())
            .boxed()
            .flatMap(i -> inLine(edit.removed().get(i), edit.added().get(i)))
        : Stream.of(
            new Substitution(String.join("\n", edit.removed()), String.join("\n", edit.added())));
  }

  /**
   * One name for another is the same edit on any line. Any other change, such as true for false,
   * means what its line makes of it, so the whole line must repeat.
   */
  private static Stream<Substitution> inLine(String before, String after) {
    var old = tokens(before);
    var now = tokens(after);
    var swaps =
        IntStream.range(0, old.size() == now.size() ? old.size() : 0)
            .filter(i -> !old.get(i).equals(now.get(i)))
            .mapToObj(i -> new Substitution(old.get(i), now.get(i)))
            .toList();
    if (!swaps.isEmpty()
        && swaps.stream()
            .allMatch(
                swap -> NAME.matcher(swap.from).matches() && NAME.matcher(swap.to).matches())) {
      return swaps.stream();
    }
    var sameIndent =
        before
            .substring(0, before.length() - before.stripLeading().length())
            .equals(after.substring(0, after.length() - after.stripLeading().length()));
    return Stream.of(
        sameIndent
            ? new Substitution(before.stripLeading(), after.stripLeading())
            : new Substitution(before, after));
  }

  private static List<String> tokens(String line) {
    return TOKEN.matcher(line).results().map(MatchResult::group).toList();
  }
}
