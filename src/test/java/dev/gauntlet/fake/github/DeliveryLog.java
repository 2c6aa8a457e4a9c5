package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The App's record of webhook attempts, newest first and paged by a cursor. */
final class DeliveryLog {
  private record Attempt(long id, Delivery delivery, Instant at, boolean repeated) {}

  private final List<Attempt> attempts = new ArrayList<>();
  private final Set<String> guids = new HashSet<>();

  synchronized Delivery record(Delivery delivery) {
    attempts.add(new Attempt(Ids.next(), delivery, Instant.now(), !guids.add(delivery.guid())));
    return delivery;
  }

  synchronized Reply list(Call call) {
    int size = Math.clamp(call.query("per_page").map(Integer::parseInt).orElse(30), 1, 100);
    long from =
        call.query("cursor")
            .map(it -> Long.parseLong(it.substring("v1_".length())))
            .orElse(Long.MAX_VALUE);
    var rest = attempts.reversed().stream().filter(it -> it.id <= from).toList();
    var reply = Reply.json(200, rest.stream().limit(size).map(DeliveryLog::summary).toList());
    var url = call.request().getAbsoluteUrl().replaceAll("\\?.*", "");
    return rest.size() > size
        ? reply.with(
            "Link",
            "<%s?per_page=%d&cursor=v1_%d>; rel=\"next\"".formatted(url, size, rest.get(size).id))
        : reply;
  }

  synchronized Reply one(long id) {
    var attempt =
        attempts.stream().filter(it -> it.id == id).findFirst().orElseThrow(Refusal::notFound);
    return Reply.json(
        200,
        summary(attempt)
            .put(
                "request",
                new Fields()
                    .put("headers", Map.of("X-GitHub-Event", attempt.delivery.event()))
                    .put("payload", payload(attempt)))
            .put("response", new Fields().put("headers", Map.of()).put("payload", "")));
  }

  private static Fields summary(Attempt attempt) {
    var payload = payload(attempt);
    var status = attempt.delivery.status();
    return new Fields()
        .put("id", attempt.id)
        .put("guid", attempt.delivery.guid())
        .put("delivered_at", attempt.at)
        .put("redelivery", attempt.repeated)
        .put("duration", 0.1)
        .put("status", status / 100 == 2 ? "OK" : "failed")
        .put("status_code", status)
        .put("event", attempt.delivery.event())
        .put("action", payload.path("action").textValue())
        .put("installation_id", payload.at("/installation/id").numberValue())
        .put("repository_id", payload.at("/repository/id").numberValue());
  }

  private static JsonNode payload(Attempt attempt) {
    try {
      return Fields.JSON.readTree(attempt.delivery.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
