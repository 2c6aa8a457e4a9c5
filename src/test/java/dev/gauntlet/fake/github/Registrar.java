package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** The manifest flow, and what GitHub tells an App of its webhook. */
public final class Registrar {
  static final Pattern FORM = Pattern.compile("(/organizations/[^/]+)?/settings/apps/new");

  private final App app;
  private final Payloads payloads;
  private final Set<String> codes = ConcurrentHashMap.newKeySet();
  private final List<JsonNode> manifests = new CopyOnWriteArrayList<>();
  private volatile Map<String, String> webhook =
      Map.of("url", "https://gauntlet.example.com/webhook", "secret", "********");
  private volatile Map<String, Object> changes = Map.of();

  Registrar(Payloads payloads) {
    this.app = payloads.registered();
    this.payloads = payloads;
  }

  public List<JsonNode> manifests() {
    return List.copyOf(manifests);
  }

  /** With no fields, the App has no webhook. */
  public void setWebhook(Map<String, String> config) {
    webhook = config;
  }

  /** Replaces fields in what the App is told of itself. */
  public void describe(Map<String, Object> fields) {
    changes = fields;
  }

  /** The person at the browser agrees at once. */
  Reply create(Call call) {
    try {
      var manifest =
          Fields.JSON.readTree(
              URLDecoder.decode(
                  new String(call.body(), UTF_8).replaceFirst("^manifest=", ""), UTF_8));
      Refusal.unless(manifest.hasNonNull("url"), "\"url\" wasn't supplied.");
      manifests.add(manifest);
      setWebhook(Map.of("url", manifest.at("/hook_attributes/url").asText(), "secret", "********"));
      var code = UUID.randomUUID().toString().replace("-", "");
      codes.add(code);
      return new Reply(302, "text/html", new byte[0])
          .with(
              "Location",
              "%s?code=%s&state=%s"
                  .formatted(
                      manifest.required("redirect_url").asText(),
                      code,
                      call.query("state").orElse("")));
    } catch (IOException _) {
      throw new Refusal(422, "The manifest is not JSON");
    }
  }

  Reply convert(String code, String clientSecret) {
    if (!codes.remove(code)) {
      throw Refusal.notFound();
    }
    return Reply.json(
        201,
        payloads
            .app()
            .put("client_id", People.CLIENT_ID)
            .put("client_secret", clientSecret)
            .put("webhook_secret", app.webhookSecret())
            .put("pem", App.privateKeyPem()));
  }

  Reply app() {
    var fields = payloads.app();
    changes.forEach(fields::put);
    return Reply.json(200, fields);
  }

  Reply webhook() {
    if (webhook.isEmpty()) {
      throw Refusal.notFound();
    }
    return Reply.json(200, webhook);
  }
}
