package dev.gauntlet.secrets;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/** Reads a text once, and tries each rule only where one of its anchors stands. */
final class Scanner {
  private record Anchor(String literal, int rule) {}

  private static final int BITS_PER_CHARACTER = 5;
  private static final int TRIGRAMS = 1 << (3 * BITS_PER_CHARACTER);

  private final List<Rule> rules;
  private final Anchor[][] anchorsByTrigram = new Anchor[TRIGRAMS][];

  Scanner(List<Rule> rules) {
    this.rules = rules;
    var anchors = new ArrayList<Anchor>();
    for (int rule = 0; rule < rules.size(); rule++) {
      for (var literal : rules.get(rule).anchors()) {
        anchors.add(new Anchor(literal, rule));
      }
    }
    anchors.stream()
        .collect(groupingBy(anchor -> anchor.literal().chars().limit(3).reduce(0, Scanner::roll)))
        .forEach((trigram, same) -> anchorsByTrigram[trigram] = same.toArray(Anchor[]::new));
  }

  /** Every rule's hits. Those of different rules may overlap. */
  List<Hit> hitsIn(String text) {
    var search = new Search(text);
    int trigram = 0;
    for (int i = 0; i < text.length(); i++) {
      trigram = roll(trigram, text.charAt(i));
      var anchors = anchorsByTrigram[trigram];
      if (anchors != null) {
        search.tryAt(i - 2, anchors);
      }
    }
    return search.hits;
  }

  /** A letter's low five bits are the same in both cases. */
  private static int roll(int trigram, int character) {
    return (trigram << BITS_PER_CHARACTER | (character & 31)) & (TRIGRAMS - 1);
  }

  private final class Search {
    private final String text;
    private final List<Hit> hits = new ArrayList<>();
    private final Matcher[] matchers = new Matcher[rules.size()];
    private final int[] resumeAt = new int[rules.size()];

    Search(String text) {
      this.text = text;
    }

    void tryAt(int start, Anchor[] anchors) {
      for (var anchor : anchors) {
        if (start >= resumeAt[anchor.rule()]
            && text.regionMatches(true, start, anchor.literal(), 0, anchor.literal().length())) {
          tryRule(anchor.rule(), start);
        }
      }
    }

    private void tryRule(int index, int start) {
      var rule = rules.get(index);
      if (matchers[index] == null) {
        matchers[index] = rule.pattern().matcher(text).useTransparentBounds(true);
      }
      var matcher = matchers[index].region(start, text.length());
      if (matcher.lookingAt()) {
        var hit = rule.judge().of(text, matcher);
        if (hit != null) {
          hits.add(hit);
          resumeAt[index] = hit.end();
        }
      }
    }
  }
}
