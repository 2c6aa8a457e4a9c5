package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/**
 * What a review cost. {@code inputTokens} includes {@code cachedTokens}.
 *
 * @param longestChain the most calls that ran one after another
 * @param rememberedFiles files that needed no call, because their readings were remembered
 * @param cost in the currency of the operator's prices; absent if a route that was asked has none
 */
public record Usage(
    int calls,
    int longestChain,
    long inputTokens,
    long cachedTokens,
    long outputTokens,
    long durationMs,
    int rememberedFiles,
    @Nullable Double cost) {
  public static final Usage NONE = new Usage(0, 0, 0, 0, 0, 0, 0, null);

  /** Of this work, and then the other. */
  public Usage plus(Usage other) {
    var sum =
        calls == 0
            ? other.cost
            : other.calls == 0
                ? cost
                : cost == null || other.cost == null ? null : Double.valueOf(cost + other.cost);
    return new Usage(
        calls + other.calls,
        longestChain + other.longestChain,
        inputTokens + other.inputTokens,
        cachedTokens + other.cachedTokens,
        outputTokens + other.outputTokens,
        durationMs + other.durationMs,
        rememberedFiles + other.rememberedFiles,
        sum);
  }

  /** Where this began on the budget of an {@code earlier} pass, and on a clock of its own. */
  Usage after(Usage earlier) {
    return new Usage(
        calls,
        longestChain,
        inputTokens,
        cachedTokens,
        outputTokens,
        earlier.durationMs + durationMs,
        earlier.rememberedFiles,
        cost);
  }
}
