package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import io.jsonwebtoken.Jwts;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.PrivateKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Talks plain HTTP to a fake GitHub's API, for the tests of the fake itself. */
record Client(FakeGitHub github, @Nullable String token) {
  record Answer(int status, JsonNode json) {}

  private static final HttpClient HTTP = HttpClient.newHttpClient();

  static Client ofApp(FakeGitHub github) {
    return new Client(github, jwt(App.KEYS.getPrivate(), App.ID, Duration.ofMinutes(9)));
  }

  static String jwt(PrivateKey key, long issuer, Duration life) {
    var now = Instant.now();
    return Jwts.builder()
        .issuer(String.valueOf(issuer))
        .issuedAt(Date.from(now.minusSeconds(60)))
        .expiration(Date.from(now.plus(life)))
        .signWith(key, Jwts.SIG.RS256)
        .compact();
  }

  static String installationPath(FakePullRequest pull) throws IOException {
    return "/app/installations/"
        + Fields.JSON.readTree(pull.lastDelivery().body()).at("/installation/id");
  }

  /** Has a token of the installation that the pull request's webhook named. */
  static Client ofInstallation(FakeGitHub github, FakePullRequest pull, Map<String, ?> narrowing)
      throws Exception {
    var answer = ofApp(github).send("POST", installationPath(pull) + "/access_tokens", narrowing);
    return new Client(github, answer.json().required("token").asText());
  }

  Answer get(String path) throws Exception {
    return send("GET", path, null);
  }

  Answer send(String method, String path, @Nullable Object body) throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create(github.url() + "/api/v3" + path))
            .method(
                method,
                HttpRequest.BodyPublishers.ofByteArray(
                    body == null ? new byte[0] : Fields.toJson(body)));
    if (token != null) {
      request.header("Authorization", "Bearer " + token);
    }
    var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    return new Answer(response.statusCode(), Fields.JSON.readTree(response.body()));
  }
}
