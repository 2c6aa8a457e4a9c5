package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.http.Request;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** A request that has arrived. */
record Call(Request request) {
  static final String API = "/api/v3";
  static final String GRAPHQL = "/api/graphql";

  String method() {
    return request.getMethod().getName();
  }

  boolean isApi() {
    return request.getUrl().startsWith(API + "/");
  }

  /** Decoded, and without the query or the API's prefix. */
  String path() {
    return URI.create(request.getUrl()).getPath().substring(isApi() ? API.length() : 0);
  }

  Optional<String> query(String name) {
    return Optional.ofNullable(request.queryParameter(name))
        .filter(it -> it.isPresent())
        .map(it -> it.firstValue());
  }

  Optional<String> header(String name) {
    return Optional.ofNullable(request.getHeader(name));
  }

  /** What follows {@code scheme} in the Authorization header. */
  Optional<String> credentials(String scheme) {
    return header("Authorization")
        .map(it -> it.split(" +", 2))
        .filter(words -> words.length == 2 && words[0].equalsIgnoreCase(scheme))
        .map(words -> words[1]);
  }

  /** WireMock has already undone any gzip encoding. */
  byte[] body() {
    return request.getBody();
  }

  JsonNode json() {
    try {
      return Fields.JSON.readTree(body());
    } catch (IOException _) {
      throw new Refusal(400, "Problems parsing JSON");
    }
  }

  /** This call's address with {@code page} as its page number. */
  String urlOfPage(int page) {
    var url = request.getAbsoluteUrl().replaceAll("(?<=[?&])page=\\d+&|[?&]page=\\d+$", "");
    return url + (url.contains("?") ? "&" : "?") + "page=" + page;
  }
}
