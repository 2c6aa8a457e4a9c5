package dev.gauntlet.settings;

/** How many reviewers read a change. */
public enum Depth {
  /** One primary reviewer, and one more for each exposed risk. */
  SMALLEST,
  /** Every persona, on every file. */
  FULL
}
