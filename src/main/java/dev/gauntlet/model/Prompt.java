package dev.gauntlet.model;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * What a model is asked, in the order in which prompt caches see it.
 *
 * @param system the start of the cacheable prefix
 * @param shared the rest of that prefix, identical across the calls that share it
 * @param tail what is particular to this call
 */
public record Prompt(String system, String shared, String tail) {
  private static final double BYTES_PER_TOKEN = 3.5;

  /** A cheap estimate that errs high. */
  public static long estimateTokens(String text) {
    return (long) Math.ceil(text.getBytes(UTF_8).length / BYTES_PER_TOKEN);
  }

  public Prompt followedBy(String more) {
    return new Prompt(system, shared, tail + "\n" + more);
  }

  public long estimatedTokens() {
    return estimateTokens(system) + estimateTokens(shared) + estimateTokens(tail);
  }
}
