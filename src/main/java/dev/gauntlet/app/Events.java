package dev.gauntlet.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.app.ReviewRequest.Cause;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which webhooks ask for a review. Events and actions that are not known here ask for none. */
public final class Events {
  private static final Pattern FULL_NAME = Pattern.compile("[\\w.-]+/[\\w.-]+");

  private Events() {}

  /**
   * Throws {@link IllegalArgumentException} where such an event lacks a field that it must have.
   */
  public static Optional<ReviewRequest> requestIn(
      String event, String delivery, JsonNode payload, Instant now) {
    var action = payload.path("action").asText();
    var key = "delivery-" + delivery;
    return switch (event + "." + action) {
      case "pull_request.opened", "pull_request.synchronize" ->
          automatic(key, Cause.PUSH, payload, now);
      case "pull_request.edited" ->
          payload.at("/changes/base").isObject()
              ? automatic(key, Cause.PUSH, payload, now)
              : Optional.empty();
      case "pull_request.reopened", "pull_request.ready_for_review" ->
          automatic(key, Cause.STATE, payload, now);
      case "issue_comment.created" ->
          payload.at("/issue/pull_request").isObject()
              ? commanded(event, "/issue/number", payload, now)
              : Optional.empty();
      case "pull_request_review_comment.created" ->
          commanded(event, "/pull_request/number", payload, now);
      default -> Optional.empty();
    };
  }

  private static Optional<ReviewRequest> automatic(
      String key, Cause cause, JsonNode payload, Instant now) {
    return Optional.of(
        request(
            key, cause, payload, "/pull_request/number", now, null, new SlashCommand(false, "")));
  }

  private static Optional<ReviewRequest> commanded(
      String event, String numberField, JsonNode payload, Instant now) {
    var user = payload.at("/comment/user");
    return SlashCommand.in(payload.at("/comment/body").asText(""))
        .filter(_ -> user.path("login").isTextual() && !user.path("type").asText().equals("Bot"))
        .map(command ->
            request(
                event + "-" + number(payload, "/comment/id"),
                Cause.COMMENT,
                payload,
                numberField,
                now,
                user.path("login").asText(),
                command));
  }

  private static ReviewRequest request(
      String key,
      Cause cause,
      JsonNode payload,
      String numberField,
      Instant now,
      @Nullable String commenter,
      SlashCommand command) {
    var fullName = payload.at("/repository/full_name").asText();
    if (!FULL_NAME.matcher(fullName).matches()) {
      throw new IllegalArgumentException("The payload has no valid /repository/full_name.");
    }
    return new ReviewRequest(
        key,
        number(payload, "/installation/id"),
        number(payload, "/repository/id"),
        fullName,
        (int) number(payload, numberField),
        cause,
        now.toEpochMilli(),
        commenter,
        command.full(),
        command.focus());
  }

  private static long number(JsonNode payload, String field) {
    if (!payload.at(field).isIntegralNumber()) {
      throw new IllegalArgumentException(
          "The payload has no "
              + field
              + ". Gauntlet takes the webhooks of a GitHub App, not those of a repository.");
    }
    return payload.at(field).asLong();
  }
}
