package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.kohsuke.github.authorization.AuthorizationProvider;

/**
 * GitHub's record of the App's webhooks, which github-api lacks. Throws {@link GitHubException}.
 */
public final class Deliveries {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern NEXT = Pattern.compile("<([^>]+)>\\s*;\\s*rel=\"next\"");

  private final OkHttpClient http;
  private final HttpUrl list;
  private final AuthorizationProvider app;

  Deliveries(OkHttpClient http, String api, AuthorizationProvider app) {
    this.http = http;
    this.list = HttpUrl.get(api + "/app/hook/deliveries");
    this.app = app;
  }

  /** One attempt. A redelivery has another id and the same GUID. */
  public record Delivery(long id, String guid, Instant at, String event, int status) {
    public boolean wasTaken() {
      return status / 100 == 2;
    }
  }

  private record Answer(JsonNode json, Optional<String> nextCursor) {}

  /** Newest first, as GitHub lists them. */
  public List<Delivery> since(Instant time) {
    var found = new ArrayList<Delivery>();
    var page = list.newBuilder().addQueryParameter("per_page", "100");
    while (true) {
      var answer =
          GitHubException.attempt("list the webhook's deliveries", () -> get(page.build()));
      var recent =
          answer
              .json
              .valueStream()
              .map(Deliveries::deliveryOf)
              .filter(delivery -> !delivery.at.isBefore(time))
              .toList();
      found.addAll(recent);
      if (recent.size() < answer.json.size() || answer.nextCursor.isEmpty()) {
        return found;
      }
      page.setQueryParameter("cursor", answer.nextCursor.get());
    }
  }

  /** Empty once GitHub no longer has it. */
  public Optional<JsonNode> payload(Delivery delivery) {
    var url = list.newBuilder().addPathSegment(String.valueOf(delivery.id)).build();
    return GitHubException.find("read a delivery", () -> get(url))
        .map(answer -> answer.json.at("/request/payload"));
  }

  private static Delivery deliveryOf(JsonNode item) {
    return new Delivery(
        item.path("id").asLong(),
        item.path("guid").asText(),
        OffsetDateTime.parse(item.path("delivered_at").asText()).toInstant(),
        item.path("event").asText(),
        item.path("status_code").asInt());
  }

  /** Of the next page's address only the cursor is used, so the App's key goes to no other host. */
  private Answer get(HttpUrl url) throws IOException {
    var request = JsonReads.request(url).header("Authorization", app.getEncodedAuthorization());
    try (var response = http.newCall(request.build()).execute()) {
      if (!response.isSuccessful()) {
        throw new HttpRefusal(response);
      }
      return new Answer(
          JSON.readTree(response.body().byteStream()),
          NEXT.matcher(String.join(",", response.headers("Link")))
              .results()
              .findFirst()
              .map(link -> url.resolve(link.group(1)))
              .map(next -> next.queryParameter("cursor")));
    }
  }
}
