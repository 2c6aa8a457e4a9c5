package dev.gauntlet.model;

/** An answer is not what was asked for. The message is written for the model to act on. */
final class Unreadable extends Exception {
  private static final long serialVersionUID = 1;

  Unreadable(String fault) {
    super(fault);
  }
}
