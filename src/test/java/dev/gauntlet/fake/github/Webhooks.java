package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Signs events and posts them to the App, waiting for its answer. */
final class Webhooks implements AutoCloseable {
  /** As long as GitHub Enterprise Server waits. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final App app;
  private final DeliveryLog log = new DeliveryLog();
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private volatile @Nullable URI address;

  Webhooks(App app) {
    this.app = app;
  }

  void deliverTo(@Nullable URI address) {
    this.address = address;
  }

  /** Sends the event only if the manifest entitles the App to it. */
  Delivery announce(String event, Fields payload) {
    var body = Fields.toJson(payload);
    return app.receives(event)
        ? deliver(event, body)
        : new Delivery(this, event, UUID.randomUUID().toString(), body, Delivery.UNANSWERED);
  }

  Delivery deliver(String event, byte[] body) {
    return send(event, UUID.randomUUID().toString(), body);
  }

  Delivery send(String event, String guid, byte[] body) {
    var target = address;
    return target == null
        ? new Delivery(this, event, guid, body, Delivery.UNANSWERED)
        : send(target, event, guid, body);
  }

  Delivery send(URI target, String event, String guid, byte[] body) {
    return log.record(new Delivery(this, event, guid, body, post(target, event, guid, body)));
  }

  DeliveryLog log() {
    return log;
  }

  private int post(URI target, String event, String guid, byte[] body) {
    var request =
        HttpRequest.newBuilder(target)
            .timeout(PATIENCE)
            .header("Content-Type", "application/json")
            .header("User-Agent", "GitHub-Hookshot/fake")
            .header("X-GitHub-Event", event)
            .header("X-GitHub-Delivery", guid)
            .header("X-GitHub-Hook-ID", "1")
            .header("X-GitHub-Hook-Installation-Target-Type", "integration")
            .header("X-GitHub-Hook-Installation-Target-ID", String.valueOf(App.ID))
            .header("X-Hub-Signature-256", "sha256=" + sign(body))
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            .build();
    return http.sendAsync(request, HttpResponse.BodyHandlers.discarding())
        .thenApply(HttpResponse::statusCode)
        .exceptionally(_ -> Delivery.UNANSWERED)
        .join();
  }

  private String sign(byte[] body) {
    try {
      var mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(app.webhookSecret().getBytes(UTF_8), mac.getAlgorithm()));
      return HexFormat.of().formatHex(mac.doFinal(body));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    http.shutdownNow();
  }
}
