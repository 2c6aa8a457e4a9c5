package dev.gauntlet.app;

import dev.gauntlet.result.Worded;
import java.util.Locale;

/** The kinds of review that the App runs. Each has its own comment word, check run and history. */
public enum Verb implements Worded {
  REVIEW,
  CHALLENGE,
  AUDIT,
  ACCEPT;

  static Verb of(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  String checkName() {
    return this == REVIEW ? "Gauntlet" : "Gauntlet " + word();
  }

  /**
   * A challenge judges what a change claims, as on the command line. An acceptance reads CI in its
   * own way.
   */
  boolean readsCi() {
    return this == REVIEW || this == AUDIT;
  }
}
