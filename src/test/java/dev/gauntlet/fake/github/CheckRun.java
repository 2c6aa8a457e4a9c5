package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A check run at one moment.
 *
 * @param statuses every status that it has had, in order
 * @param annotations all that were sent, in order
 * @param buttons the identifier of each action, by its label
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
    List<String> statuses,
    List<JsonNode> annotations,
    Map<String, String> buttons) {
  boolean isCompleted() {
    return status.equals("completed");
  }
}
