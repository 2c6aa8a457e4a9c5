package dev.gauntlet.settings;

/** What a million tokens cost on a route. */
public record Price(double input, double cachedInput, double output) {
  /** {@code inputTokens} includes {@code cachedTokens}. */
  public double of(long inputTokens, long cachedTokens, long outputTokens) {
    return ((inputTokens - cachedTokens) * input
            + cachedTokens * cachedInput
            + outputTokens * output)
        / 1e6;
  }
}
