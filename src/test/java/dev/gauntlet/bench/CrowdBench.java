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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "crowd",
    description =
        "Has one server review 50 pull requests at once: through a kill and a stop, and with a slow"
            + " model.")
final class CrowdBench implements Callable<Integer> {
  private static final Duration CALL = Duration.ofSeconds(5);

  @Mixin private final Effort effort = new Effort();

  private int pullRequests;

  private final Shell shell;
  private final Map<String, Object> figures = new LinkedHashMap<>();

  CrowdBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    pullRequests = effort.quick ? 5 : 50;
    try (var stage = new Stage(List.of("acme/shop"), pullRequests)) {
      boolean passed;
      try (var node = stage.node("one", "server: {concurrency: " + pullRequests + "}", Map.of())) {
        passed = throughRestarts(stage, node) && withASlowModel(stage, node);
        figures.put("Most resident memory", node.peakMegabytes() + " MB");
      }
      return stage.report(shell, figures, passed, false);
    }
  }

  private boolean throughRestarts(Stage stage, Node node) throws IOException, InterruptedException {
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
    return passed && stage.checkRuns().size() == pullRequests;
  }

  /** If no review waits on another's call, the slow model adds one call's time to the whole. */
  private boolean withASlowModel(Stage stage, Node node) throws InterruptedException {
    stage.model.answer(Answers.raising());
    var passed =
        pushToAll(
            stage, node, "A push to each, with a model that answers at once: all are completed in");
    var model = new SlowModel(CALL);
    var earlier = stage.model.calls().size();
    stage.model.answer(model);
    passed &= pushToAll(stage, node, "The same, with " + CALL.toSeconds() + " s a call");
    var calls = stage.model.calls().size() - earlier;
    figures.put(
        "Calls; most in flight; concurrency",
        "%d; %d; %d".formatted(calls, model.mostInFlight(), pullRequests));
    figures.put(
        "The least that this concurrency allows; the calls one after another",
        "%d s; %d s"
            .formatted(
                Math.ceilDiv(calls, pullRequests) * CALL.toSeconds(), calls * CALL.toSeconds()));
    return passed;
  }

  private boolean pushToAll(Stage stage, Node node, String name) throws InterruptedException {
    var variant = new AtomicInteger(1_000 * stage.model.calls().size());
    var pushes =
        stage.pulls.stream()
            .map(pull -> pull.push(Map.of("shop/part0.py", Stage.code(variant.incrementAndGet()))))
            .toList();
    var began = Instant.now();
    pushes.forEach(node::receive);
    return timed(name, began, () -> stage.finalRuns().size() == pullRequests);
  }

  private boolean timed(String name, Instant began, BooleanSupplier condition)
      throws InterruptedException {
    var came = Stage.await(Stage.PATIENCE, condition);
    figures.put(name, came ? Stage.since(began) : "never");
    return came;
  }
}
