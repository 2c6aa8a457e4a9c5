package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.app.Dispatcher;
import dev.gauntlet.app.Events;
import dev.gauntlet.app.Payloads;
import dev.gauntlet.app.Trail;
import dev.gauntlet.store.Database;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes GitHub's deliveries. It answers only once the requests are stored. */
public final class WebhookRoute implements Handler {
  private static final Logger log = LoggerFactory.getLogger(WebhookRoute.class);
  private static final Pattern FORM_FIELD = Pattern.compile("(?:^|&)payload=([^&]*)");

  private final Bodies bodies = new Bodies();

  private final SecretKeySpec secret;
  private final Events events;
  private final Dispatcher dispatcher;

  public WebhookRoute(String secret, Events events, Dispatcher dispatcher) {
    this.secret = new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
    this.events = events;
    this.dispatcher = dispatcher;
  }

  @Override
  public void handle(Context context) throws GeneralSecurityException, IOException {
    try {
      var payload = payload(context);
      var requests =
          events.requestsIn(
              header(context, "X-GitHub-Event"), header(context, "X-GitHub-Delivery"), payload);
      if (requests.isEmpty()) {
        context.result("Nothing to do.");
      } else {
        dispatcher.submit(requests);
        try (var _ = Trail.of(requests)) {
          log.info(
              "{} for {} is queued",
              context.header("X-GitHub-Event"),
              requests.getFirst().address());
        }
        context.status(HttpStatus.ACCEPTED).result("Queued.");
      }
    } catch (IllegalArgumentException e) {
      context.status(HttpStatus.BAD_REQUEST).result(requireNonNull(e.getMessage()));
    } catch (JdbiException e) {
      log.error(
          "Delivery {} is refused: {}", context.header("X-GitHub-Delivery"), Database.causeOf(e));
      context
          .status(HttpStatus.SERVICE_UNAVAILABLE)
          .result(
              "The database is down or its disk is full. Gauntlet reads this delivery from GitHub"
                  + " later.");
    }
  }

  /** A webhook's content type is JSON or a form, as its owner chose. */
  private JsonNode payload(Context context) throws GeneralSecurityException, IOException {
    try (var body =
        bodies.read(context.req().getInputStream(), context.req().getContentLengthLong())) {
      if (!isSigned(body, requireNonNullElse(context.header("X-Hub-Signature-256"), ""))) {
        throw new UnauthorizedResponse(
            "X-Hub-Signature-256 does not match. The App's webhook secret must equal"
                + " GAUNTLET_WEBHOOK_SECRET.");
      }
      return Payloads.read(context.isFormUrlencoded() ? formField(body) : body.stream());
    }
  }

  private static InputStream formField(Bodies.Body body) throws IOException {
    var field = FORM_FIELD.matcher(new String(body.stream().readAllBytes(), UTF_8));
    if (!field.find()) {
      throw new IllegalArgumentException("The form has no field named payload.");
    }
    return new ByteArrayInputStream(URLDecoder.decode(field.group(1), UTF_8).getBytes(UTF_8));
  }

  private boolean isSigned(Bodies.Body body, String signature) throws GeneralSecurityException {
    var mac = Mac.getInstance(secret.getAlgorithm());
    mac.init(secret);
    body.chunks().forEach(mac::update);
    return MessageDigest.isEqual(
        ("sha256=" + HexFormat.of().formatHex(mac.doFinal())).getBytes(UTF_8),
        signature.getBytes(UTF_8));
  }

  private static String header(Context context, String name) {
    return Optional.ofNullable(context.header(name))
        .orElseThrow(() -> new IllegalArgumentException("The header " + name + " is missing."));
  }
}
