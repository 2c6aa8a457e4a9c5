package dev.gauntlet.git;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A Perl pattern for many words. As a tree of their beginnings, its cost hardly grows with them.
 */
final class WordPattern {
  private WordPattern() {}

  /** The words are distinct and sorted, and have letters, digits and underscores only. */
  static String of(List<String> words) {
    return "\\b" + after(0, words) + "\\b";
  }

  /** What may follow the first {@code shared} characters, which the words have in common. */
  private static String after(int shared, List<String> words) {
    if (words.size() == 1) {
      return words.getFirst().substring(shared);
    }
    var branches =
        words.stream()
            .collect(
                groupingBy(
                    word -> word.substring(shared, Math.min(word.length(), shared + 1)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    var choices =
        branches.entrySet().stream()
            .map(branch ->
                branch.getKey() + after(shared + branch.getKey().length(), branch.getValue()))
            .collect(joining("|"));
    return branches.size() == 1 ? choices : "(?:" + choices + ")";
  }
}
