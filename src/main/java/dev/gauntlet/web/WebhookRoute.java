package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.app.Cause;
import dev.gauntlet.app.Dispatcher;
import dev.gauntlet.app.Events;
import dev.gauntlet.store.Request;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Takes GitHub's deliveries. It answers only once the requests are stored. */
public final class WebhookRoute implements Handler {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final SecretKeySpec secret;
  private final Events events;
  private final Dispatcher dispatcher;

  public WebhookRoute(String secret, Events events, Dispatcher dispatcher) {
    this.secret = new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
    this.events = events;
    this.dispatcher = dispatcher;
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
    List<Request<Cause>> requests;
    try {
      requests =
          events.requestsIn(
              header(context, "X-GitHub-Event"),
              header(context, "X-GitHub-Delivery"),
              payload(context, body));
    } catch (IllegalArgumentException e) {
      context.status(HttpStatus.BAD_REQUEST).result(requireNonNull(e.getMessage()));
      return;
    }
    if (requests.isEmpty()) {
      context.result("Nothing to do.");
    } else {
      dispatcher.submit(requests);
      context.status(HttpStatus.ACCEPTED).result("Queued.");
    }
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
