package dev.gauntlet.browser;

/** One action did not work, and the walk can go on. The message is a clause for the guide. */
final class Misstep extends RuntimeException {
  Misstep(String message) {
    super(message);
  }
}
