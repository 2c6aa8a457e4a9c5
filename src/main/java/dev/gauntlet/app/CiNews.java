package dev.gauntlet.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.github.HostedCi;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.InstantSource;
import java.util.List;

/** The requests that an event of CI makes: one for each pull request reviewed at its commit. */
public record CiNews(String appId, Reviews reviews, InstantSource clock) {

  /** An event of any other commit costs one look into an index. */
  List<Request<Cause>> requestsIn(String event, String key, JsonNode payload) {
    var run = payload.path(event);
    var app = run.path("app");
    if (HostedCi.isGauntlets(run)
        || List.of(app.path("id").asText(), app.path("client_id").asText()).contains(appId)) {
      return List.of();
    }
    var commit = event.equals("status") ? payload.path("sha") : run.path("head_sha");
    return reviews.pullRequestsAt(payload.at("/repository/id").asLong(), commit.asText()).stream()
        .map(number ->
            new Request<Cause>(
                key + "-" + number,
                Events.address(payload, number),
                clock.instant(),
                new Cause.CiChanged(0)))
        .toList();
  }
}
