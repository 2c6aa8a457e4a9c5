package dev.gauntlet.review.scope;

/** Where the scope rules put one file. */
sealed interface Placement {
  record Read() implements Placement {}

  record Generated() implements Placement {}

  record Excluded(String reason) implements Placement {}

  record Unreadable(String cause) implements Placement {}
}
