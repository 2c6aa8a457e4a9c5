package dev.gauntlet.acceptance.suite;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines and assigned values of carried files, which commands may print. */
final class CarriedText {
  private static final String HIDDEN = "[carried]";
  private static final int SHORTEST = 6;
  private static final Pattern QUOTED_OR_ASSIGNED = Pattern.compile("[=:]\\s*[\"']?([^\"'\\s,;]+)");

  private final Set<String> pieces = new HashSet<>();

  /** A carried folder has any number of pieces, so a text is not searched for each in turn. */
  private final Map<String, NavigableSet<Integer>> lengthsByStart = new HashMap<>();

  CarriedText(Stream<String> lines) {
    lines.forEach(line -> {
      add(line.strip());
      QUOTED_OR_ASSIGNED.matcher(line).results().forEach(value -> add(value.group(1)));
    });
  }

  private void add(String piece) {
    if (piece.length() >= SHORTEST && pieces.add(piece)) {
      lengthsByStart
          .computeIfAbsent(piece.substring(0, SHORTEST), _ -> new TreeSet<>())
          .add(piece.length());
    }
  }

  /** Pieces that overlap are hidden as one. */
  String hideIn(String text) {
    var shown = new StringBuilder();
    var hiddenUntil = 0;
    for (var at = 0; at < text.length(); at++) {
      var length = longestAt(text, at);
      if (at >= hiddenUntil) {
        shown.append(length > 0 ? HIDDEN : text.charAt(at));
      }
      hiddenUntil = Math.max(hiddenUntil, at + length);
    }
    return shown.toString();
  }

  /** The length of the longest piece that starts there, or 0. */
  private int longestAt(String text, int at) {
    var lengths = lengthsByStart.get(text.substring(at, Math.min(text.length(), at + SHORTEST)));
    return lengths == null
        ? 0
        : lengths.headSet(text.length() - at, true).reversed().stream()
            .filter(length -> pieces.contains(text.substring(at, at + length)))
            .findFirst()
            .orElse(0);
  }
}
