package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "webhooks",
    description =
        "Floods a server with signed 25 KB deliveries from wrk, alone and while it reviews.")
final class WebhooksBench implements Callable<Integer> {
  private static final int BYTES = 25_000;
  private static final Duration WARM_UP = Duration.ofSeconds(30);
  private static final Duration RUN = Duration.ofSeconds(10);
  private static final String SCRIPT =
      """
      local file = io.open("body.json"); local body = file:read("*a"); local sent = 0
      function request()
        sent = sent + 1
        return wrk.format("POST", nil, {["Content-Type"] = "application/json", ["X-GitHub-Event"] = "pull_request",
          ["X-GitHub-Delivery"] = os.getenv("RUN") .. "-" .. sent, ["X-Hub-Signature-256"] = os.getenv("SIGNATURE")}, body)
      end
      function done(summary, latency)
        local errors = summary.errors
        io.write(string.format("RESULT %d %d %d %d\\n", summary.requests, summary.requests * 1e6 / summary.duration,
          latency:percentile(99) / 1000, errors.status + errors.timeout + errors.read + errors.write))
      end
      """;

  @Option(
      names = "--peer",
      paramLabel = "COMMAND",
      description =
          "Another server, for sh -c. It finds PORT and WEBHOOK_SECRET in its environment, and"
              + " serves /webhook.")
  private String peer;

  @Mixin private final Effort effort = new Effort();

  private final Shell shell;
  private final Map<String, Object> figures = new LinkedHashMap<>();

  WebhooksBench(Shell shell) {
    this.shell = shell;
  }

  private record Flood(long answered, long aSecond, long p99, long failed) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%,d a second, p99 %d ms, %d failed", aSecond, p99, failed);
    }
  }

  @Override
  public Integer call() throws Exception {
    try (var stage = new Stage(List.of("acme/shop"), 10)) {
      var hook = new Hook(stage, BYTES);
      var signature = hook.signature;
      Files.write(stage.folder.resolve("body.json"), hook.body);
      Files.writeString(stage.folder.resolve("flood.lua"), SCRIPT);
      stage.model.answer(new SlowModel(Duration.ofSeconds(5)));
      long answered;
      try (var node = stage.node("one", "", Map.of())) {
        node.start();
        var warmUp = flood(stage, node.webhook(), signature, "warm-up", WARM_UP);
        var alone = flood(stage, node.webhook(), signature, "alone", RUN);
        stage.pulls.forEach(pull -> node.receive(pull.lastDelivery()));
        var busy = flood(stage, node.webhook(), signature, "busy", RUN);
        answered = warmUp.answered + alone.answered + busy.answered;
        node.kill();
        figures.put("Gauntlet", alone);
        figures.put("Gauntlet, with ten reviews", busy + ", " + node.peakMegabytes() + " MB");
      }
      var stored = stored(stage);
      figures.put(
          "Acknowledged; on disk after kill -9",
          String.format(Locale.ROOT, "%,d; %,d", answered, stored));
      if (peer != null) {
        figures.put("The peer", peer(stage, signature));
      }
      return stage.report(shell, figures, stored >= answered, false);
    }
  }

  private Flood peer(Stage stage, String signature) throws Exception {
    int peerPort;
    try (var free = new ServerSocket(0)) {
      peerPort = free.getLocalPort();
    }
    var variables = new HashMap<>(shell.environment().variables());
    variables.putAll(
        Map.of("PORT", String.valueOf(peerPort), "WEBHOOK_SECRET", stage.webhookSecret()));
    var server =
        new dev.gauntlet.process.Command(List.of("sh", "-c", peer), shell.folder(), variables)
            .start(Path.of("/dev/null"), stage.folder.resolve("peer.log"));
    try {
      Thread.sleep(Duration.ofSeconds(4));
      var address = URI.create("http://127.0.0.1:" + peerPort + "/webhook");
      flood(stage, address, signature, "warm-up", WARM_UP);
      return flood(stage, address, signature, "alone", RUN);
    } finally {
      dev.gauntlet.process.Command.stop(server);
    }
  }

  private Flood flood(Stage stage, URI address, String signature, String run, Duration length)
      throws Exception {
    var output =
        new dev.gauntlet.process.Command(
                List.of(
                    "wrk",
                    "-t1",
                    "-c64",
                    "-d" + (effort.quick ? 1 : length.toSeconds()),
                    "-s",
                    "flood.lua",
                    address.toString()),
                stage.folder,
                Map.of("RUN", run, "SIGNATURE", signature))
            .run(Duration.ofMinutes(1), 100_000);
    var figures =
        output
            .text()
            .lines()
            .filter(line -> line.startsWith("RESULT"))
            .flatMap(line -> Stream.of(line.split(" ")).skip(1))
            .map(Long::parseLong)
            .toList();
    if (figures.isEmpty()) {
      throw new IOException("wrk failed: " + output.errors());
    }
    return new Flood(figures.get(0), figures.get(1), figures.get(2), figures.get(3));
  }

  private static long stored(Stage stage) throws Exception {
    try (var database =
            DriverManager.getConnection(
                "jdbc:sqlite:" + stage.folder.resolve("one/data/gauntlet.db"));
        var query = database.createStatement();
        var count = query.executeQuery("select count(*) from requests")) {
      return count.getLong(1);
    }
  }
}
