package dev.gauntlet.bench;

import dev.gauntlet.cli.Server;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.process.Folder;
import dev.gauntlet.report.HostileResults;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Runs;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "pages", description = "Times the pages over 10,000 stored reviews.")
record PagesBench(Shell shell) implements Callable<Integer> {
  private static final int REVIEWS = 10_000;
  private static final int LOADS = 21;

  @Override
  public Integer call() throws Exception {
    var folder = Files.createTempDirectory("gauntlet-pages");
    try (var gitHub = new FakeGitHub(folder.resolve("github"));
        var http = HttpClient.newHttpClient()) {
      var run = store(folder);
      var variables = new HashMap<>(gitHub.appSettings());
      variables.putAll(
          Map.of(
              "GAUNTLET_PORT",
              "0",
              "GAUNTLET_DATA",
              folder.toString(),
              "GAUNTLET_ADMIN_TOKEN",
              "bench"));
      try (var server = new Server(new Environment(variables), "127.0.0.1")) {
        for (var path :
            List.of("/", "/?repository=7", "/?before=100", run, "/overview", "/overview.csv")) {
          var request =
              HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
                  .header("Authorization", "Bearer bench")
                  .build();
          var millis = new long[LOADS];
          for (var i = 0; i < LOADS; i++) {
            var start = System.nanoTime();
            if (http.send(request, BodyHandlers.discarding()).statusCode() != 200) {
              throw new IllegalStateException(path + " was refused");
            }
            millis[i] = (System.nanoTime() - start) / 1_000_000;
          }
          Arrays.sort(millis);
          shell
              .out()
              .printf(
                  "%s: median %d ms, slowest %d ms%n", path, millis[LOADS / 2], millis[LOADS - 1]);
        }
      }
    } finally {
      new Folder(folder).delete();
    }
    return 0;
  }

  /** Over 20 repositories and four weeks. Returns the path of the last. */
  private static String store(Path data) {
    var key = "";
    try (var database = new Database(data)) {
      var reviews = new Reviews(database);
      var runs = new Runs(database);
      for (var i = 0; i < REVIEWS; i++) {
        var time = Instant.now().minus(Duration.ofMinutes(4L * (REVIEWS - i)));
        var subject =
            new Reviews.Subject(
                1 + i % 20, "acme/shop" + i % 20, 1 + i / 60, "a".repeat(40), "main");
        key = reviews.begin("review", subject, 0, Optional.empty(), time).key();
        runs.begin(key, "review", subject, "Change " + i, time);
        runs.end(key, Map.of(), time.plusSeconds(i % 90));
        reviews.saveResult(key, new HostileResults(i, Integer.MAX_VALUE).result(20, 6), List.of());
        reviews.finish(key, time);
      }
    }
    return "/runs/" + key;
  }
}
