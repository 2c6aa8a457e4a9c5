package dev.gauntlet.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A review or one pull request of a trial, as a list shows it.
 *
 * @param title the pull request's
 * @param published whether it has a check run
 * @param calledOff whether it ended with no result
 */
public record Run(
    long id,
    String key,
    long repositoryId,
    String fullName,
    int number,
    String verb,
    String head,
    String title,
    Instant askedAt,
    boolean published,
    boolean calledOff,
    @Nullable String verdict,
    @Nullable String headline) {
  public static final String TRIAL = "trial";

  public boolean isTrial() {
    return verb.equals(TRIAL);
  }
}
