package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.gauntlet.cli.Server;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.github.FakeRepository;
import dev.gauntlet.fake.github.NewPullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Result;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

/** The real App between a fake GitHub, with one repository, and a model that finds nothing. */
@Execution(CONCURRENT)
@Timeout(120)
public abstract class AppScenario {
  protected static final String ADMIN_TOKEN = "the-admin-token";
  protected static final String FILE = "shop/total.py";
  protected static final String CODE = "def total(prices):\n    return prices[0]\n";
  protected static final String SETTINGS = ".github/gauntlet.yml";
  protected static final String WRITER = "writer";
  protected static final String LEAKED_KEY = "ghp_" + "Zq8Lm3Vx7Tb1Rk5Nw9Hd2Jf6Pc4Ys0Ga3Ue7";

  protected final Map<String, String> variables = new HashMap<>();
  protected final FakeModel model = new FakeModel();
  protected final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  protected FakeGitHub gitHub;
  protected FakeRepository repository;
  protected Path data;
  private Server server;

  /** It moves only when a test moves it, from a noon, so that no day ends by chance. */
  private volatile Instant now = Instant.parse("2030-05-06T12:00:00Z");

  @BeforeEach
  final void setUpStandIns(@TempDir Path folder) {
    gitHub = new FakeGitHub(folder.resolve("github"));
    repository =
        gitHub
            .createRepository("acme/shop", Map.of("README.md", "A shop.\n"))
            .grant(WRITER, "write");
    model.answer(Answers.raising());
    // Every scenario has a data folder whose name would break a naive JDBC URL or git command.
    data = folder.resolve("my data?mode=ro #1 100%");
    variables.putAll(gitHub.appSettings());
    variables.putAll(model.settings());
    variables.putAll(
        Map.of(
            "GAUNTLET_PORT",
            "0",
            "GAUNTLET_DATA",
            data.toString(),
            "GAUNTLET_ADMIN_TOKEN",
            ADMIN_TOKEN));
  }

  @AfterEach
  final void stopEverything() {
    if (server != null) {
      stop();
    }
    http.shutdownNow();
    model.close();
    gitHub.close();
  }

  protected void start() {
    server = new Server(new Environment(Map.copyOf(variables)), "127.0.0.1", () -> now);
    gitHub.deliverTo(address("/webhook"));
  }

  protected void stop() {
    server.close();
    server = null;
  }

  protected Instant now() {
    return now;
  }

  /** Lets time pass for the App, and waits for what became due. */
  protected synchronized void pass(Duration time) {
    now = now.plus(time);
    settle();
  }

  /** The operator's file, for the next start. */
  protected void configure(String yaml) {
    try {
      variables.put(
          "GAUNTLET_CONFIG",
          Files.writeString(data.resolveSibling("operator.yml"), yaml).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes the model raise one blocker in {@link #FILE}. */
  protected void raiseABlocker() {
    model.answer(
        Answers.raising(Answers.finding("P1", "Only one price counts", FILE, "return prices[0]")));
  }

  /** It asks for no real wait between the tries of a call. */
  protected void takeModelDown() {
    model.answer(_ -> Reply.status(503, "Down").withHeader("retry-after-ms", "1"));
  }

  /** Lets the time pass in which news of CI is gathered. */
  protected void gathered() {
    settle();
    pass(Duration.ofSeconds(30));
  }

  protected Result saved(FakePullRequest pull) {
    settle();
    return Json.parse(result(pull).body());
  }

  /** The number that a statement gives in the App's database. */
  protected int sql(String statement) {
    try (var database =
            DriverManager.getConnection("jdbc:sqlite:" + data.resolve("gauntlet.db").toUri());
        var query = database.createStatement();
        var rows = query.executeQuery(statement)) {
      return rows.getInt(1);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  protected URI address(String path) {
    return URI.create("http://127.0.0.1:" + server.port() + path);
  }

  protected NewPullRequest change() {
    return repository.pullRequest().file(FILE, CODE);
  }

  /** Opens the pull request, and waits until the App has nothing left to do. */
  protected FakePullRequest settled(NewPullRequest change) {
    var pull = change.open();
    settle();
    return pull;
  }

  protected void settle() {
    await(server::isIdle);
  }

  /** The class's timeout ends a wait that is in vain. */
  protected static void await(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        Thread.sleep(20);
      }
    } catch (InterruptedException e) {
      throw new AssertionError("The awaited state never came", e);
    }
  }

  /** The pull request's one check run, which was in progress and is now completed. */
  protected CheckRun onlyRun(FakePullRequest pull) {
    settle();
    assertThat(pull.checkRuns()).hasSize(1);
    var run = pull.checkRuns().getFirst();
    assertThat(run.statuses()).containsExactly("in_progress", "completed");
    return run;
  }

  /** Holds back the model's answers until the returned gate is completed. */
  protected CompletableFuture<Void> holdModel() {
    var gate = new CompletableFuture<Void>();
    model.answer(call -> {
      await(gate::isDone);
      return Answers.raising().apply(call);
    });
    return gate;
  }

  protected void awaitModelCall() {
    await(() -> !model.calls().isEmpty());
  }

  protected HttpResponse<String> result(int number, String authorization) {
    return send(
        HttpRequest.newBuilder(address("/api/repos/acme/shop/pulls/" + number + "/result"))
            .header("Authorization", authorization));
  }

  protected HttpResponse<String> result(FakePullRequest pull) {
    return result(pull.number(), "Bearer " + ADMIN_TOKEN);
  }

  protected HttpResponse<String> send(HttpRequest.Builder request) {
    return http.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }
}
