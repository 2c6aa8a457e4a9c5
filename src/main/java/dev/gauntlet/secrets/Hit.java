package dev.gauntlet.secrets;

import java.util.List;

/** A secret's place in a text. Its {@code pieces} are masked and what lies between them is kept. */
record Hit(List<Range> pieces, String kind, Certainty certainty) {
  /** In rising order: where hits overlap, the surest names the secret. */
  enum Certainty {
    CONTEXT,
    FORMAT,
    LIVE
  }

  /** Offsets within one line; {@code end} is exclusive. */
  record Range(int start, int end) {}

  Hit(int start, int end, String kind, Certainty certainty) {
    this(List.of(new Range(start, end)), kind, certainty);
  }

  int start() {
    return pieces.getFirst().start();
  }

  int end() {
    return pieces.getLast().end();
  }
}
