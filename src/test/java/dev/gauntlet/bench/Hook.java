package dev.gauntlet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The signed delivery that opened a stage's first pull request, padded to a size. */
final class Hook {
  final byte[] body;
  final String signature;

  Hook(Stage stage, int bytes) throws IOException, GeneralSecurityException {
    var payload = (ObjectNode) Records.JSON.readTree(stage.pulls.getFirst().lastDelivery().body());
    var pull = payload.withObject("/pull_request").put("body", "");
    pull.put("body", "x".repeat(bytes - payload.toString().length()));
    body = payload.toString().getBytes(UTF_8);
    var mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(stage.webhookSecret().getBytes(UTF_8), mac.getAlgorithm()));
    signature = "sha256=" + HexFormat.of().formatHex(mac.doFinal(body));
  }

  /** A chunked one does not tell its length. */
  HttpRequest to(Node server, boolean chunked) {
    var whole = BodyPublishers.ofByteArray(body);
    return server
        .request("/webhook")
        .header("Content-Type", "application/json")
        .header("X-GitHub-Event", "pull_request")
        .header("X-GitHub-Delivery", UUID.randomUUID().toString())
        .header("X-Hub-Signature-256", signature)
        .POST(chunked ? BodyPublishers.fromPublisher(whole) : whole)
        .build();
  }
}
