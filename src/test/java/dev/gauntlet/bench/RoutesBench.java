package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.report.HostileResults;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Runs;
import dev.gauntlet.store.Trials;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "routes",
    description = "Times a server's start and each route, by the size of its database.")
final class RoutesBench implements Callable<Integer> {
  private static final String TOKEN = "bench";

  @Mixin private final Effort effort = new Effort();

  private final Shell shell;

  RoutesBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws Exception {
    var table = new Table(shell, "Route");
    var reviews = effort.sizes(10, 1_000);
    var kilobytes = effort.sizes(25, 2_500);
    try (var stage = new Stage(List.of("acme/shop"), 1)) {
      stage.model.answer(Answers.raising());
      for (var i = 0; i < reviews.size(); i++) {
        try (var node = stage.node("size" + i, "", Map.of("GAUNTLET_ADMIN_TOKEN", TOKEN))) {
          table.add("Stored reviews", reviews.get(i));
          var pages = store(node.data(), reviews.get(i));
          table.add("`serve`, until healthy", node.start());
          for (var page : pages) {
            var request = node.request(page).header("Authorization", "Bearer " + TOKEN).build();
            table.add("`" + page.replaceAll("[-\\w]{36}", "KEY") + "`", time(node, () -> request));
          }
          table.add("A webhook's kilobytes", kilobytes.get(i));
          var hook = new Hook(stage, kilobytes.get(i) * 1_000);
          table.add("`/webhook`", time(node, () -> hook.to(node, false)));
        }
      }
    }
    table.print();
    return 0;
  }

  private Cost time(Node node, Supplier<HttpRequest> request) throws Exception {
    return Cost.median(
        effort.repeats(21),
        () -> {
          var start = System.nanoTime();
          var response = node.send(request.get());
          if (response.statusCode() / 100 != 2) {
            throw new IOException(response + ": " + response.body());
          }
          return Cost.since(start, node);
        });
  }

  /**
   * Reviews of 20 repositories over four weeks, and a trial for each 100. Gives the paths to load.
   */
  private static List<String> store(Path data, int count) throws IOException {
    var run = "";
    var trial = "";
    try (var database = new Database(Files.createDirectories(data))) {
      var reviews = new Reviews(database);
      var runs = new Runs(database);
      for (var i = 0; i < count; i++) {
        var time =
            Instant.now().minus(Duration.ofDays(28).multipliedBy(count - i).dividedBy(count));
        var subject =
            new Reviews.Subject(
                1 + i % 20, "acme/shop" + i % 20, 1 + i / 60, "a".repeat(40), "main");
        run = reviews.begin("review", subject, 0, Optional.empty(), time).key();
        runs.begin(run, "review", subject, "Change " + i, time);
        runs.end(run, Map.of(), time.plusSeconds(i % 90));
        reviews.saveResult(
            run, new HostileResults(i % 10, Integer.MAX_VALUE).result(20, 6), List.of());
        reviews.finish(run, time);
        if (i % 100 == 0) {
          var titles = new LinkedHashMap<Address, String>();
          IntStream.rangeClosed(1, 50)
              .forEach(n -> titles.put(new Address(1, 1, "acme/shop0", n), "Change " + n));
          trial = new Trials(database).create(titles, time);
        }
      }
    }
    return List.of(
        "/healthz",
        "/metrics",
        "/api/repos/acme/shop0/pulls/1/result",
        "/style.css",
        "/sign-in",
        "/",
        "/?repository=7",
        "/?before=100",
        "/runs/" + run,
        "/overview",
        "/overview.csv",
        "/trials",
        "/trials/" + trial);
  }
}
