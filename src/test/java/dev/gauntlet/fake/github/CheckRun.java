package dev.gauntlet.fake.github;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A check run at one moment.
 *
 * @param statuses every status that it has had, in order
 */
public record CheckRun(
    long id,
    String name,
    String headSha,
    String externalId,
    String status,
    @Nullable String conclusion,
    @Nullable String title,
    @Nullable String summary,
    List<String> statuses) {
  boolean isCompleted() {
    return status.equals("completed");
  }
}
