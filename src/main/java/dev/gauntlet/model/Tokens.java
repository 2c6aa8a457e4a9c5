package dev.gauntlet.model;

/**
 * What a call used.
 *
 * @param input all of the input, with what was read from or written to a cache
 * @param cached the part of the input that was read from a cache
 */
public record Tokens(long input, long cached, long output) {
  public static final Tokens NONE = new Tokens(0, 0, 0);

  /** Cache reads count a tenth. */
  public long billedInput() {
    return input - cached * 9 / 10;
  }

  public Tokens plus(Tokens other) {
    return new Tokens(input + other.input, cached + other.cached, output + other.output);
  }
}
