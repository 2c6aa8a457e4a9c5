package dev.gauntlet.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.gauntlet.secrets.Hit.Certainty;
import dev.gauntlet.secrets.Hit.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Replaces secrets by markers such as {@code [masked GitHub token]}, in linear time. The number of
 * lines and all other text stay as they are, and masking again changes nothing.
 */
public final class Secrets {
  private static final Scanner SCANNER =
      new Scanner(
          Stream.of(
                  List.of(PrivateKeys.RULE),
                  ProviderTokens.RULES,
                  Credentials.RULES,
                  List.of(ChosenPasswords.RULE))
              .flatMap(List::stream)
              .toList());

  private Secrets() {}

  /** Pass a whole file: a part of one may lack what gives a secret away. */
  public static Masked scan(String text) {
    var hits = merged(SCANNER.hitsIn(text));
    return hits.isEmpty()
        ? new Masked(text, List.of())
        : new Masked(withMarkers(text, hits), located(text, hits));
  }

  /** The text of {@link #scan}: the very same string when it holds no secret. */
  public static String mask(String text) {
    return scan(text).text();
  }

  /** Makes one hit of each group that overlaps. */
  private static List<Hit> merged(List<Hit> hits) {
    var groups = new ArrayList<List<Hit>>();
    int end = 0;
    for (var hit : hits.stream().sorted(comparingInt(Hit::start)).toList()) {
      if (hit.start() >= end) {
        groups.add(new ArrayList<>());
      }
      groups.getLast().add(hit);
      end = Math.max(end, hit.end());
    }
    return groups.stream().map(Secrets::union).toList();
  }

  private static Hit union(List<Hit> group) {
    var pieces = new ArrayList<Range>();
    var all = group.stream().flatMap(hit -> hit.pieces().stream());
    for (var piece : all.sorted(comparingInt(Range::start)).toList()) {
      if (pieces.isEmpty() || piece.start() >= pieces.getLast().end()) {
        pieces.add(piece);
      } else if (piece.end() > pieces.getLast().end()) {
        pieces.add(new Range(pieces.removeLast().start(), piece.end()));
      }
    }
    var surest = Collections.max(group, comparing(Hit::certainty));
    return new Hit(pieces, surest.kind(), surest.certainty());
  }

  private static String withMarkers(String text, List<Hit> hits) {
    var masked = new StringBuilder(text.length());
    int copied = 0;
    for (var hit : hits) {
      for (var piece : hit.pieces()) {
        masked
            .append(text, copied, piece.start())
            .append("[masked ")
            .append(hit.kind())
            .append(']');
        copied = piece.end();
      }
    }
    return masked.append(text, copied, text.length()).toString();
  }

  private static List<Secret> located(String text, List<Hit> hits) {
    var secrets = new ArrayList<Secret>();
    int line = 1;
    int counted = 0;
    for (var hit : hits) {
      int first = line + lineBreaks(text, counted, hit.start());
      line = first + lineBreaks(text, hit.start(), hit.end());
      counted = hit.end();
      var live = hit.certainty() == Certainty.LIVE;
      var digest =
          live
              ? UUID.nameUUIDFromBytes(text.substring(hit.start(), hit.end()).getBytes(UTF_8))
                  .toString()
              : "";
      secrets.add(new Secret(first, line, hit.kind(), live, digest));
    }
    return secrets;
  }

  private static int lineBreaks(String text, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++) {
      count += text.charAt(i) == '\n' ? 1 : 0;
    }
    return count;
  }
}
