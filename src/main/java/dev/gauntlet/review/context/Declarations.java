package dev.gauntlet.review.context;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.code.Outline;
import dev.gauntlet.git.Text;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** Finds where one file defines some names, by parsing only the lines that look like it. */
final class Declarations {
  /** Of the lines that may define a name the least indented are tried; the rest are locals. */
  private static final int MOST_LINES_A_NAME = 5;

  private Declarations() {}

  /** An outline that has the definitions; empty if the file cannot be parsed. */
  static Optional<Outline> of(Set<String> names, String path, Sources sources) {
    return sources.outlines(path).flatMap(file -> file.at(likelyLines(names, file.text())));
  }

  private static BitSet likelyLines(Set<String> names, Text text) {
    var words = names.stream().map(Names::word).collect(toSet());
    // For one name, a search is much quicker than taking each line apart.
    var searched =
        words.stream().filter(word -> words.size() == 1 || !Names.isPlain(word)).toList();
    var byWord = new HashMap<String, List<Integer>>();
    for (var i = 1; i <= text.lines().size(); i++) {
      var number = i;
      var line = Wording.clip(text.line(number), Mention.LONGEST_LINE);
      ObjIntConsumer<String> note =
          (word, at) -> {
            if (words.contains(word) && Mention.isWorthParsing(line, word, at)) {
              byWord.computeIfAbsent(word, _ -> new ArrayList<>()).add(number);
            }
          };
      for (var word : searched) {
        if (line.contains(word)) {
          Names.offsets(word, line).forEach(at -> note.accept(word, at));
        }
      }
      if (searched.size() < words.size()) {
        Names.forEach(line, note);
      }
    }
    var likely = new BitSet();
    for (var numbers : byWord.values()) {
      numbers.stream()
          .sorted(comparingInt(number -> Text.indentation(text.line(number))))
          .limit(MOST_LINES_A_NAME)
          .forEach(likely::set);
    }
    return likely;
  }
}
