package dev.gauntlet.review.verify;

/** What a drop rests on. */
sealed interface Basis {
  /** The code, or another candidate. */
  record Code() implements Basis {}

  /** A house rule or a decline. */
  record Maintainers() implements Basis {}

  record Decision(String adr) implements Basis {}

  record Accepted(String entry) implements Basis {}

  /** Something that may settle nothing here, so the drop is undone. */
  record Unfounded() implements Basis {}
}
