package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.review.evidence.Ci;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/**
 * The requests of one look at CI, which has a minute in all. They pass github-api by, since that
 * holds a whole download in memory. Throws {@link Ci.Failure}.
 */
final class CiClient {
  private static final Duration TIME = Duration.ofMinutes(1);
  private static final Duration TIME_TO_LIST = Duration.ofSeconds(10);
  private static final int PAGE = 100;
  private static final int MOST_PAGES = 10;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final OkHttpClient http;
  private final String repository;
  private final Supplier<Optional<String>> token;
  private final Instant deadline = Instant.now().plus(TIME);

  /** {@code repository} is its address in the API. {@code http} follows no redirect. */
  CiClient(OkHttpClient http, String repository, Supplier<Optional<String>> token) {
    this.http = http;
    this.repository = repository;
    this.token = token;
  }

  /** What a request is for: {@code what} completes "Could not read …". */
  record Subject(String what, String permission) {
    Ci.Failure failure(String cause, boolean mayPass) {
      return new Ci.Failure("Could not read %s: %s.".formatted(what, cause), mayPass);
    }
  }

  /** The items under {@code field}, from every page. */
  List<JsonNode> list(Subject subject, String path, String field) {
    var items = new ArrayList<JsonNode>();
    for (var page = 1; page <= MOST_PAGES; page++) {
      var paged = path + (path.contains("?") ? "&" : "?") + "per_page=" + PAGE + "&page=" + page;
      var body = read(subject, paged);
      body.path(field).forEach(items::add);
      if (body.path(field).size() < PAGE || items.size() >= body.path("total_count").asInt()) {
        return items;
      }
    }
    throw subject.failure("there are over " + items.size(), false);
  }

  List<JsonNode> checkRuns(String commit) {
    return list(
        new Subject("the check runs", "checks"),
        "/commits/" + commit + "/check-runs",
        "check_runs");
  }

  List<JsonNode> statuses(String commit) {
    return list(
        new Subject("the commit statuses", "statuses"),
        "/commits/" + commit + "/status",
        "statuses");
  }

  /** The first hundred of a listing that is a bare array. */
  List<JsonNode> firstPage(Subject subject, String path) {
    return read(subject, path + (path.contains("?") ? "&" : "?") + "per_page=" + PAGE)
        .valueStream()
        .toList();
  }

  private JsonNode read(Subject subject, String path) {
    try (var response = send(subject, http, toApi(subject, path), TIME_TO_LIST)) {
      return JSON.readTree(accepted(subject, response).body().byteStream());
    } catch (IOException e) {
      throw unanswered(subject, e);
    }
  }

  /** GitHub sends a download on to its storage, which never gets the token. */
  void download(Subject subject, String path, Path file, long mostBytes) {
    try (var pointer = send(subject, http, toApi(subject, path), TIME_TO_LIST)) {
      var from = pointer.request().url();
      var location = pointer.header("Location");
      var storage = location == null ? null : from.resolve(location);
      if (storage == null || (from.isHttps() && !storage.isHttps())) {
        accepted(subject, pointer);
        throw subject.failure("GitHub named no secure place to fetch it from", false);
      }
      var following = http.newBuilder().followRedirects(true).followSslRedirects(false).build();
      try (var response =
              send(subject, following, new Request.Builder().url(storage).build(), TIME);
          var out = Files.newOutputStream(file)) {
        if (!response.isSuccessful()) {
          throw subject.failure("its storage answered " + response.code(), response.code() >= 500);
        }
        var in = response.body().byteStream();
        var buffer = new byte[1 << 16];
        var left = mostBytes;
        for (int count; (count = in.read(buffer)) >= 0; out.write(buffer, 0, count)) {
          left -= count;
          if (left < 0) {
            throw subject.failure("it is over %d MB".formatted(mostBytes / 1_000_000), false);
          }
        }
      }
    } catch (IOException e) {
      throw unanswered(subject, e);
    }
  }

  private Request toApi(Subject subject, String path) {
    var request = JsonReads.request(HttpUrl.get(repository + path));
    try {
      token.get().ifPresent(value -> request.header("Authorization", "Bearer " + value));
    } catch (GitHubException e) {
      throw subject.failure(String.valueOf(e.getMessage()), true);
    }
    return request.build();
  }

  private Response send(Subject subject, OkHttpClient client, Request request, Duration limit)
      throws IOException {
    var left = Duration.between(Instant.now(), deadline).toMillis();
    if (left <= 0 || Thread.currentThread().isInterrupted()) {
      throw subject.failure("the minute for reading CI was over", true);
    }
    var call = client.newCall(request);
    call.timeout().timeout(Math.min(left, limit.toMillis()), TimeUnit.MILLISECONDS);
    return call.execute();
  }

  private static Response accepted(Subject subject, Response response) throws IOException {
    var status = response.code();
    if (response.isSuccessful()) {
      return response;
    }
    var answer = "GitHub answered " + status;
    if (RateLimit.in(status, response.headers().toMultimap(), response.peekBody(1_000).string())
        .isPresent()) {
      throw subject.failure(answer + ", as its rate limit is reached", true);
    }
    throw switch (status) {
      case 401, 403 ->
          subject.failure(
              "%s. The App's installation, or the token in GH_TOKEN, needs the permission \"%s: read\""
                  .formatted(answer, subject.permission),
              false);
      case 410 -> subject.failure("it has expired", false);
      default -> subject.failure(answer, status >= 500);
    };
  }

  private static Ci.Failure unanswered(Subject subject, IOException cause) {
    return subject.failure("no whole answer came (" + cause.getClass().getSimpleName() + ")", true);
  }
}
