package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.app.Events;
import dev.gauntlet.app.ReviewRequest;
import dev.gauntlet.store.JobQueue;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Takes GitHub's deliveries. It answers only once the job is stored. */
public final class WebhookRoute implements Handler {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final SecretKeySpec secret;
  private final JobQueue<ReviewRequest> queue;
  private final InstantSource clock;

  public WebhookRoute(String secret, JobQueue<ReviewRequest> queue, InstantSource clock) {
    this.secret = new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
    this.queue = queue;
    this.clock = clock;
  }

  @Override
  public void handle(Context context) throws GeneralSecurityException {
    var body = context.bodyAsBytes();
    if (!isSigned(body, requireNonNullElse(context.header("X-Hub-Signature-256"), ""))) {
      context
          .status(HttpStatus.UNAUTHORIZED)
          .result(
              "X-Hub-Signature-256 does not match. The App's webhook secret must equal"
                  + " GAUNTLET_WEBHOOK_SECRET.");
      return;
    }
    Optional<ReviewRequest> request;
    try {
      request =
          Events.requestIn(
              header(context, "X-GitHub-Event"),
              header(context, "X-GitHub-Delivery"),
              payload(context, body),
              clock.instant());
    } catch (IllegalArgumentException e) {
      context.status(HttpStatus.BAD_REQUEST).result(requireNonNull(e.getMessage()));
      return;
    }
    request.ifPresent(job -> queue.add(job.key(), job));
    context
        .status(request.isPresent() ? HttpStatus.ACCEPTED : HttpStatus.OK)
        .result(request.isPresent() ? "Queued." : "Nothing to do.");
  }

  private boolean isSigned(byte[] body, String signature) throws GeneralSecurityException {
    var mac = Mac.getInstance(secret.getAlgorithm());
    mac.init(secret);
    return MessageDigest.isEqual(
        ("sha256=" + HexFormat.of().formatHex(mac.doFinal(body))).getBytes(UTF_8),
        signature.getBytes(UTF_8));
  }

  /** A webhook's content type is JSON or a form, as its owner chose. */
  private static JsonNode payload(Context context, byte[] body) {
    try {
      return context.isFormUrlencoded()
          ? JSON.readTree(requireNonNullElse(context.formParam("payload"), "no payload"))
          : JSON.readTree(body);
    } catch (IOException e) {
      throw new IllegalArgumentException("The payload is not JSON.", e);
    }
  }

  private static String header(Context context, String name) {
    return Optional.ofNullable(context.header(name))
        .orElseThrow(() -> new IllegalArgumentException("The header " + name + " is missing."));
  }
}
