package dev.gauntlet.review.panel;

import dev.gauntlet.git.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Code as lower-case words, so that {@code skipAuth} and {@code SKIP_AUTH} read alike. The marks of
 * a call, an assignment and an annotation count as words, to tell {@code eval(x)} from a variable.
 */
final class Words {
  private static final Pattern COMMENT_OR_IMPORT =
      Pattern.compile("\\s*(//|/?\\*|# |-- |<!--|(import|from|using|package|require) )");

  private static final Pattern TRAILING_COMMENT = Pattern.compile(" (//|#) ");
  private static final String MARKS = "(=@";

  private Words() {}

  /** The words of each line of an edit; comments and imports have none. */
  record OfEdit(int line, List<List<String>> added, List<List<String>> removed) {
    static OfEdit of(Edit edit) {
      return new OfEdit(edit.newLine(), ofCode(edit.added()), ofCode(edit.removed()));
    }
  }

  private static List<List<String>> ofCode(List<String> lines) {
    return lines.stream()
        .map(line ->
            COMMENT_OR_IMPORT.matcher(line).lookingAt()
                ? List.<String>of()
                : of(TRAILING_COMMENT.split(line, 2)[0]))
        .toList();
  }

  static List<String> of(String text) {
    var words = new ArrayList<String>();
    var start = 0;
    for (var i = 0; i <= text.length(); i++) {
      var letter = i < text.length() && Character.isLetter(text.charAt(i));
      var hump =
          letter
              && i > start
              && Character.isUpperCase(text.charAt(i))
              && Character.isLowerCase(text.charAt(i - 1));
      if (!letter || hump) {
        if (i > start) {
          words.add(text.substring(start, i).toLowerCase(Locale.ROOT));
        }
        if (i < text.length() && MARKS.indexOf(text.charAt(i)) >= 0) {
          words.add(text.substring(i, i + 1));
        }
        start = hump ? i : i + 1;
      }
    }
    return words;
  }
}
