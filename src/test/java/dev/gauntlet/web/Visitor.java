package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A browser without a screen: it keeps cookies, and sends forms as the last page had them. */
final class Visitor {
  private final HttpClient http;
  private final Function<String, URI> server;
  final Map<String, String> cookies = new HashMap<>();
  private String formToken = "";

  Visitor(HttpClient http, Function<String, URI> server) {
    this.http = http;
    this.server = server;
  }

  /** {@code address} is a path of the App, or a whole address. */
  HttpResponse<String> get(String address) {
    return send(
        HttpRequest.newBuilder(
            address.startsWith("/") ? server.apply(address) : URI.create(address)));
  }

  String read(String path) {
    var page = get(path);
    assertThat(page.statusCode()).as(page.body()).isEqualTo(200);
    return page.body();
  }

  /** {@code fields} are names and values in turn. */
  HttpResponse<String> submit(String path, String... fields) {
    var form = new StringBuilder("csrf=" + formToken);
    for (var i = 0; i < fields.length; i += 2) {
      form.append('&')
          .append(fields[i])
          .append('=')
          .append(URLEncoder.encode(fields[i + 1], UTF_8));
    }
    return post(path, form.toString());
  }

  HttpResponse<String> post(String path, String form) {
    return send(
        HttpRequest.newBuilder(server.apply(path))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(form)));
  }

  String formToken() {
    return formToken;
  }

  static String location(HttpResponse<String> response) {
    return response
        .headers()
        .firstValue("Location")
        .orElseThrow(() -> new AssertionError(response.body()));
  }

  /** The first group of every match. */
  static List<String> found(String pattern, String page) {
    return Pattern.compile(pattern).matcher(page).results().map(match -> match.group(1)).toList();
  }

  private HttpResponse<String> send(HttpRequest.Builder request) {
    if (!cookies.isEmpty()) {
      request.header(
          "Cookie",
          cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
    }
    var response = http.sendAsync(request.build(), BodyHandlers.ofString()).join();
    for (var cookie : response.headers().allValues("Set-Cookie")) {
      var pair = cookie.split(";", 2)[0].split("=", 2);
      cookies.compute(pair[0], (_, _) -> pair[1].isEmpty() ? null : pair[1]);
    }
    found("name=\"csrf\" value=\"([^\"]*)", response.body()).stream()
        .findFirst()
        .ifPresent(token -> formToken = token);
    return response;
  }
}
