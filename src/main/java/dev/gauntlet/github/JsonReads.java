package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.stream.Gatherer;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;

/**
 * Reads for which github-api has no call, or makes a further request an item. They throw {@link
 * GitHubException}.
 */
final class JsonReads {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PAGE = 100;

  private final OkHttpClient http;
  private final String api;
  private final String token;

  JsonReads(GitHubHost host, String token) {
    // A renamed repository redirects. The token is not sent on to another host.
    this.http = host.http().newBuilder().followRedirects(true).followSslRedirects(false).build();
    this.api = host.api();
    this.token = token;
  }

  /** {@code action} completes the sentence "Could not …". */
  JsonNode get(String action, String path) {
    return send(
        action,
        http,
        request(HttpUrl.get(api + path)).header("Authorization", "Bearer " + token).build());
  }

  /** The items at the JSON {@code pointer} of each page, which is read only once it is needed. */
  Stream<JsonNode> list(String action, String path, String pointer) {
    var paged = path + (path.contains("?") ? "&" : "?") + "per_page=" + PAGE + "&page=";
    return Stream.iterate(1, page -> page + 1)
        .map(page -> get(action, paged + page).at(pointer))
        .gather(
            Gatherer.<JsonNode, JsonNode>ofSequential((_, items, next) ->
                items.valueStream().allMatch(next::push) && items.size() == PAGE));
  }

  static Request.Builder request(HttpUrl url) {
    return new Request.Builder()
        .url(url)
        .header("Accept", "application/vnd.github+json")
        .header("X-GitHub-Api-Version", "2022-11-28");
  }

  static JsonNode send(String action, OkHttpClient http, Request request) {
    return GitHubException.attempt(
        action,
        () -> {
          try (var response = http.newCall(request).execute()) {
            if (!response.isSuccessful()) {
              throw new HttpRefusal(response);
            }
            return JSON.readTree(response.body().byteStream());
          }
        });
  }
}
