package dev.gauntlet.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.app.AppScenario;
import dev.gauntlet.fake.model.Reply;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

class MetricsTest extends AppScenario {
  @Test
  void theyCountWhatHappenedAndNameNoRepository() {
    start();
    var gate = holdModel();
    gitHub.fail("POST", ".*/check-runs", 502, 1);
    var pull = change().open();
    awaitModelCall();
    assertThat(metrics()).contains("gauntlet_queue_depth 1.0");
    gate.complete(null);
    var usage = saved(pull).usage();
    model.answer(_ -> Reply.status(401, "{}"));
    pull.comment(WRITER, "/gauntlet challenge");
    gitHub.deliver("an-unknown-event", "{}");
    send(
        HttpRequest.newBuilder(address("/webhook"))
            .POST(HttpRequest.BodyPublishers.ofString("{}")));
    settle();

    assertThat(metrics())
        .contains(
            "gauntlet_queue_depth 0.0",
            "gauntlet_deliveries_total{outcome=\"queued\"} 2.0",
            "gauntlet_deliveries_total{outcome=\"ignored\"} 1.0",
            "gauntlet_deliveries_total{outcome=\"unsigned\"} 1.0",
            "gauntlet_reviews_total{verb=\"review\",verdict=\"approve\"} 1.0",
            "gauntlet_reviews_total{verb=\"challenge\",verdict=\"incomplete\"} 1.0",
            "gauntlet_review_latency_seconds_bucket{le=\"60.0\"} 2",
            "gauntlet_model_tokens_total{kind=\"input\",route=\"default\"} "
                + (double) usage.inputTokens(),
            "gauntlet_model_tokens_total{kind=\"output\",route=\"default\"} "
                + (double) usage.outputTokens(),
            "gauntlet_model_failures_total{kind=\"rejected\",route=\"default\"} 1.0",
            "gauntlet_github_failures_total{kind=\"unavailable\"} 1.0")
        .doesNotContain("acme", "an-unknown-event");
  }

  @Test
  void theyAreForTheBearerOfTheAdminTokenAlone() {
    start();

    assertThat(send(HttpRequest.newBuilder(address("/metrics"))).statusCode()).isEqualTo(401);
    assertThat(metrics("wrong").statusCode()).isEqualTo(401);
  }

  private String metrics() {
    return metrics(ADMIN_TOKEN).body();
  }

  private HttpResponse<String> metrics(String token) {
    return send(
        HttpRequest.newBuilder(address("/metrics")).header("Authorization", "Bearer " + token));
  }
}
