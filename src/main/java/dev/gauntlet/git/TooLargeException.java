package dev.gauntlet.git;

/** A change past a stated limit. The message names the limit and its setting. */
public final class TooLargeException extends RuntimeException {
  TooLargeException(String message) {
    super(message);
  }
}
