package dev.gauntlet.result;

/**
 * What a review cost. {@code inputTokens} includes {@code cachedTokens}.
 *
 * @param longestChain the most calls that ran one after another
 */
public record Usage(
    int calls,
    int longestChain,
    long inputTokens,
    long cachedTokens,
    long outputTokens,
    long durationMs) {
  public static final Usage NONE = new Usage(0, 0, 0, 0, 0, 0);
}
