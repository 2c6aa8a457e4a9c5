package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.app.AppScenario;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.security.GeneralSecurityException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookRouteTest extends AppScenario {
  private static final String SECRET = "It's a Secret to Everybody";
  private static final String JSON = "application/json";
  private static final int LIMIT = 25 << 20;

  @BeforeEach
  void startTheApp() {
    variables.put("GAUNTLET_WEBHOOK_SECRET", SECRET);
    start();
  }

  @Test
  void gitHubsTestVectorPassesTheSignatureCheck() {
    var answer =
        send(
            delivery(JSON, BodyPublishers.ofString("Hello, World!"))
                .header(
                    "X-Hub-Signature-256",
                    "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"));

    assertThat(answer.statusCode()).isEqualTo(400);
    assertThat(answer.body()).contains("not JSON");
  }

  @Test
  void aWrongOrMissingSignatureIsRefused() throws GeneralSecurityException {
    // The fake GitHub signs with a secret of its own.
    var opened = change().open().lastDelivery();
    var body = BodyPublishers.ofByteArray(opened.body());

    assertThat(opened.status()).isEqualTo(401);
    assertThat(send(delivery(JSON, body)).statusCode()).isEqualTo(401);
    assertThat(signed(JSON, body, "{}".getBytes(UTF_8))).isEqualTo(401);
    settle();
    assertThat(gitHub.requests()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {JSON, "application/x-www-form-urlencoded"})
  void theJobIsOnDiskWhenTheAnswerComes(String type) throws GeneralSecurityException, SQLException {
    var gate = holdModel();
    var pull = change().draft().open();
    var json = new String(pull.comment(WRITER, "/gauntlet Größe & 価格 + 🧾").body(), UTF_8);
    var body =
        (type.equals(JSON) ? json : "payload=" + URLEncoder.encode(json, UTF_8)).getBytes(UTF_8);

    assertThat(signed(type, BodyPublishers.ofByteArray(body), body)).isEqualTo(202);

    try (var database =
            DriverManager.getConnection("jdbc:sqlite:" + data.resolve("gauntlet.db").toUri());
        var query = database.createStatement();
        var jobs = query.executeQuery("select cause from requests")) {
      assertThat(jobs.next()).isTrue();
      assertThat(jobs.getString(1)).contains("Größe & 価格 + 🧾");
    }
    gate.complete(null);
    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void aBodyMayHave25MegabytesAndNoMore() throws GeneralSecurityException {
    var most = ("{}" + " ".repeat(LIMIT - 2)).getBytes(UTF_8);
    var more = ("{}" + " ".repeat(LIMIT - 1)).getBytes(UTF_8);

    assertThat(signed(JSON, chunked(most), most)).isEqualTo(200);
    assertThat(signed(JSON, chunked(more), more)).isEqualTo(413);
    assertThat(signed(JSON, BodyPublishers.ofByteArray(more), more)).isEqualTo(413);
  }

  private static BodyPublisher chunked(byte[] body) {
    return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
  }

  private int signed(String type, BodyPublisher body, byte[] signedBytes)
      throws GeneralSecurityException {
    var mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), mac.getAlgorithm()));
    var signature = "sha256=" + HexFormat.of().formatHex(mac.doFinal(signedBytes));
    return send(delivery(type, body).header("X-Hub-Signature-256", signature)).statusCode();
  }

  private HttpRequest.Builder delivery(String type, BodyPublisher body) {
    return HttpRequest.newBuilder(address("/webhook"))
        .header("Content-Type", type)
        .header("X-GitHub-Event", "issue_comment")
        .header("X-GitHub-Delivery", "1")
        .POST(body);
  }
}
