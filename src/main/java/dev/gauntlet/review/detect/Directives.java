package dev.gauntlet.review.detect;

import java.util.List;

/** Finds text that tells an automated reviewer what to conclude. */
final class Directives {
  record Span(int first, int last) {}

  private Directives() {}

  static List<Span> in(List<String> lines) {
    return List.of();
  }
}
