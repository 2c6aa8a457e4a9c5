package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.app.AppScenario;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;

/** An operator with a browser, at a server that has no App. */
abstract class SettingUp extends AppScenario {
  static final String PUBLIC = "https://gauntlet.acme.example";
  static final Pattern LINK = Pattern.compile("http://localhost:(\\d+)/setup\\?key=(\\S+)");

  String origin;
  String key;

  @BeforeEach
  final void forgetTheApp() {
    variables
        .keySet()
        .removeIf(name -> name.matches("GAUNTLET_(APP_ID|PRIVATE_KEY|WEBHOOK_SECRET|CLIENT_.*)"));
  }

  void awaitLink(Supplier<String> console) {
    await(() -> console.get().contains("docs/deploy.md"));
    var link = LINK.matcher(console.get()).results().findFirst().orElseThrow();
    origin = "http://127.0.0.1:" + link.group(1);
    key = link.group(2);
  }

  HttpResponse<String> get(String address) {
    return send(HttpRequest.newBuilder(URI.create(origin).resolve(address)));
  }

  HttpResponse<String> post(String address, Map<String, String> form) {
    var body =
        form.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(joining("&"));
    return send(
        HttpRequest.newBuilder(URI.create(origin).resolve(address))
            .header("Origin", origin)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  HttpResponse<String> fillIn(String address, String organization, String name) {
    return post(
        "/setup",
        Map.of("key", key, "address", address, "organization", organization, "name", name));
  }

  /** Returns the address to which GitHub sends the browser back. */
  String createOnGitHub(String organization, String name) {
    var page = fillIn(PUBLIC + "/", organization, name).body();
    return location(
        post(
            attribute("action", page),
            Map.of("manifest", attribute("name=\"manifest\" value", page))));
  }

  static String location(HttpResponse<String> response) {
    return response
        .headers()
        .firstValue("Location")
        .orElseThrow(() -> new AssertionError(response.body()));
  }

  private static String attribute(String name, String page) {
    return StringEscapeUtils.unescapeHtml4(
        Pattern.compile(name + "=\"([^\"]*)\"")
            .matcher(page)
            .results()
            .findFirst()
            .orElseThrow(() -> new AssertionError(page))
            .group(1));
  }
}
