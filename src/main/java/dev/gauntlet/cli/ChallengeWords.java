package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.review.challenge.Charter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The arguments, whether separate or one text, as the words before the CHARTER label and the block
 * from there on.
 */
record ChallengeWords(List<String> words, Charter charter) {
  private static final Pattern WORD =
      Pattern.compile("(?U)\"([^\"\n]*+)\"(?!\\S)|'([^'\n]*+)'(?!\\S)|(\\S++)");
  private static final Set<String> TAKE_A_VALUE = Set.of("--base", "--out");

  static ChallengeWords of(List<String> arguments, ChallengeFiles files) {
    // An argument of several words was quoted as a text, so it starts a line. A lone word goes on
    // with one.
    var text =
        arguments.stream()
            .map(argument -> (isText(argument) ? "\n" : " ") + argument)
            .collect(joining());
    var label = Charter.startIn(text).orElse(text.length());
    var words = new ArrayList<String>();
    var start = 1;
    for (var argument : arguments) {
      if (start >= label) {
        break;
      }
      var before = argument.substring(0, Math.min(argument.length(), label - start));
      var isValue = !words.isEmpty() && TAKE_A_VALUE.contains(words.getLast());
      if (isText(before)
          && !before.contains("\n")
          && (isValue || !files.namedBy(before).isEmpty())) {
        words.add(before);
      } else {
        WORD.matcher(before).results().flatMap(ChallengeWords::unquoted).forEach(words::add);
      }
      start += argument.length() + 1;
    }
    return new ChallengeWords(words, new Charter(text.substring(label).strip()));
  }

  private static boolean isText(String argument) {
    return argument.chars().anyMatch(Character::isWhitespace);
  }

  private static Stream<String> unquoted(MatchResult match) {
    var word =
        Stream.of(match.group(1), match.group(2), match.group(3))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    var flag = word.split("=", 2);
    return flag.length == 2 && TAKE_A_VALUE.contains(flag[0]) ? Stream.of(flag) : Stream.of(word);
  }
}
