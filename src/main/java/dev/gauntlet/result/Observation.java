package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/**
 * Something that a reviewer checked, and what it saw in the code; it ran nothing.
 *
 * @param reproduction Gauntlet's own test of a claim
 */
public record Observation(
    String agent, String subject, String seen, @Nullable Reproduction reproduction) {
  public Observation(String agent, String subject, String seen) {
    this(agent, subject, seen, null);
  }
}
