package dev.gauntlet.cli;

/** What the user named cannot be reviewed. The message says what to do. */
final class TargetException extends RuntimeException {
  TargetException(String message) {
    super(message);
  }
}
