package dev.gauntlet.model;

/** The outcome of one call. In both cases {@code text} is the raw answer, or empty if none came. */
public sealed interface Answer<T> {
  String text();

  Tokens tokens();

  record Given<T>(T value, String text, Tokens tokens) implements Answer<T> {}

  /**
   * No usable answer.
   *
   * @param cause one clause that is fit to publish: it holds neither the key nor the address
   */
  record Failed<T>(Failure failure, String cause, String text, Tokens tokens)
      implements Answer<T> {}
}
