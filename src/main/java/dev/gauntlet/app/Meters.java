package dev.gauntlet.app;

import dev.gauntlet.model.Answer;
import dev.gauntlet.settings.Route;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What this node has done since it started. Every label comes from a short, fixed list. */
public final class Meters {
  private static final Logger log = LoggerFactory.getLogger(Meters.class);
  private static final Duration[] LATENCIES =
      IntStream.of(1, 5, 15, 30, 60, 120, 300, 600, 1_200)
          .mapToObj(Duration::ofSeconds)
          .toArray(Duration[]::new);

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Timer latency =
      Timer.builder("gauntlet.review.latency").serviceLevelObjectives(LATENCIES).register(registry);

  public Meters(Inbox<Cause> inbox) {
    Gauge.builder("gauntlet.queue.depth", inbox::depth).register(registry);
  }

  /** In Prometheus's text format. */
  public String scrape() {
    return registry.scrape();
  }

  /** {@code status} is that of the answer to a webhook. */
  public void delivery(int status) {
    var outcome =
        switch (status) {
          case 200 -> "ignored";
          case 202 -> "queued";
          case 401 -> "unsigned";
          default -> status < 500 ? "malformed" : "failed";
        };
    registry.counter("gauntlet.deliveries", "outcome", outcome).increment();
  }

  /** {@code status} is 0 where no answer came. Gauntlet often asks for what may not exist. */
  public void gitHubAnswered(int status) {
    if (status == 0 || (status >= 400 && status != 404)) {
      var kind =
          switch (status) {
            case 0 -> "unanswered";
            case 401 -> "unauthorized";
            case 403, 429 -> "forbidden_or_limited";
            default -> status < 500 ? "rejected" : "unavailable";
          };
      registry.counter("gauntlet.github.failures", "kind", kind).increment();
    }
  }

  /** The latency runs from the first of the {@code waiting} requests that the review answers. */
  void reviewed(Reviews.Row row, List<Request<Cause>> waiting, Instant now) {
    registry
        .counter(
            "gauntlet.reviews",
            "verb",
            row.verb(),
            "verdict",
            row.result().orElseThrow().verdict().word())
        .increment();
    waiting.stream()
        .filter(request ->
            row.answered().contains(request.key()) && !(request.cause() instanceof Cause.Retry))
        .findFirst()
        .ifPresent(request -> latency.record(Duration.between(request.receivedAt(), now)));
  }

  void modelAnswered(Route route, Answer<?> answer) {
    var tokens = answer.tokens();
    Map.of(
            "input",
            tokens.input() - tokens.cached(),
            "cached",
            tokens.cached(),
            "output",
            tokens.output())
        .forEach((kind, count) ->
            registry
                .counter("gauntlet.model.tokens", "route", route.name(), "kind", kind)
                .increment((double) count));
    if (answer instanceof Answer.Failed<?> failed) {
      var kind = failed.failure().name().toLowerCase(Locale.ROOT);
      registry.counter("gauntlet.model.failures", "route", route.name(), "kind", kind).increment();
      // Not the cause, in which a server may quote the prompt.
      log.warn("A call to {} failed ({}). If that goes on, run gauntlet doctor.", route, kind);
    }
  }
}
