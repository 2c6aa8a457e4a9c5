package dev.gauntlet.result;

/** What a review cost. {@code inputTokens} includes {@code cachedTokens}. */
public record Usage(
    int calls, long inputTokens, long cachedTokens, long outputTokens, long durationMs) {
  public static final Usage NONE = new Usage(0, 0, 0, 0, 0);
}
