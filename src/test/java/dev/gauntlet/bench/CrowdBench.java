package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.model.Answers;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "crowd",
    description =
        "Has one server on SQLite review many pull requests at once, through a kill and a stop.")
final class CrowdBench implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  @Option(names = "--pull-requests", description = "Default: 50.")
  private int pullRequests = 50;

  private final Shell shell;
  private final Map<String, Object> figures = new LinkedHashMap<>();

  CrowdBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (var stage = new Stage(List.of("acme/shop"), pullRequests)) {
      boolean passed;
      try (var node = stage.node("one", "server: {concurrency: " + pullRequests + "}", Map.of())) {
        passed = run(stage, node);
      }
      return stage.report(shell, figures, passed, false);
    }
  }

  private boolean run(Stage stage, Node node) throws IOException, InterruptedException {
    var gate = new CompletableFuture<Void>();
    stage.model.answer(call -> {
      gate.join();
      return Answers.raising().apply(call);
    });
    node.start();
    var began = Instant.now();
    stage.pulls.forEach(pull -> node.receive(pull.lastDelivery()));
    var passed =
        timed(
            "All reviews wait for the model at once, after",
            began,
            () -> stage.model.calls().size() >= pullRequests);

    node.kill();
    began = Instant.now();
    node.start();
    passed &=
        timed(
            "After kill -9 and a start, the first is back at the model in",
            began,
            () -> stage.model.calls().size() > pullRequests);
    passed &= timed("All are, in", began, () -> stage.model.calls().size() >= 2 * pullRequests);

    began = Instant.now();
    node.terminate();
    figures.put("SIGTERM ends the server in", Stage.since(began));

    gate.complete(null);
    began = Instant.now();
    node.start();
    passed &=
        timed(
            "After another start, all are completed in",
            began,
            () -> stage.finalRuns().size() == pullRequests);
    figures.put("Check runs", stage.checkRuns().size());
    figures.put("Most resident memory", node.peakMegabytes() + " MB");
    return passed && stage.checkRuns().size() == pullRequests;
  }

  private boolean timed(String name, Instant began, BooleanSupplier condition)
      throws InterruptedException {
    var came = Stage.await(PATIENCE, condition);
    figures.put(name, came ? Stage.since(began) : "never");
    return came;
  }
}
