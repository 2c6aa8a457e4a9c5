package dev.gauntlet.app;

import org.jspecify.annotations.Nullable;

/**
 * All that a job keeps of a webhook; the rest is asked of GitHub when the job runs. It is stored as
 * JSON, so its names are a stored format.
 *
 * @param key the same for an event that arrives twice
 * @param receivedAt in milliseconds since 1970
 * @param commenter who asked, where the cause is a comment
 */
public record ReviewRequest(
    String key,
    long installationId,
    long repositoryId,
    String fullName,
    int number,
    Cause cause,
    long receivedAt,
    @Nullable String commenter,
    boolean full,
    String focus) {

  public enum Cause {
    /** A new head or base: one review of it is enough. */
    PUSH,
    /** Reopened or marked ready: reviewed again, unless a review was under way. */
    STATE,
    COMMENT
  }

  @Override
  public String toString() {
    return "%s#%d (%s)".formatted(fullName, number, key);
  }
}
