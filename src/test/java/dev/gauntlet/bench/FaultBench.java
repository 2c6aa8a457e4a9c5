package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchPostgres;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.Delivery;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.SettingsException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The seed fixes the events and their fates; timing, and so what each kill hits, varies. */
@Command(
    name = "faults",
    description = "Runs two servers on PostgreSQL through lost webhooks, failures and kills.")
final class FaultBench implements Callable<Integer> {
  private static final int RECOVERY_SECONDS = 10;
  private static final String OPERATOR =
      "{accounts: ['*'], limits: {dailyTokens: 2000000000}, server: {recoverySeconds: "
          + RECOVERY_SECONDS
          + "}}";
  private static final Duration PACE = Duration.ofMillis(200);
  private static final Duration PATIENCE = Duration.ofMinutes(15);

  @Option(names = "--seed", description = "Default: 1.")
  private long seed = 1;

  @Option(names = "--deliveries", description = "Events, before duplicates. Default: 1000.")
  private int deliveries = 1_000;

  @Option(names = "--pull-requests", description = "Default: 50.")
  private int pullRequests = 50;

  @Option(names = "--kills", description = "Default: 20.")
  private int kills = 20;

  @Option(names = "--keep", description = "Keeps the servers' logs and data.")
  private boolean keep;

  private final Shell shell;
  private final List<Delivery> attempts = new CopyOnWriteArrayList<>();
  private final Map<String, Object> figures = new LinkedHashMap<>();

  FaultBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws Exception {
    var server =
        shell
            .environment()
            .get(ScratchPostgres.VARIABLE)
            .orElseThrow(() ->
                new SettingsException(
                    "Set %s to %s.".formatted(ScratchPostgres.VARIABLE, ScratchPostgres.MEANING)));
    try (var postgres = new ScratchPostgres(server);
        var stage =
            new Stage(List.of("acme/a", "acme/b", "acme/c", "other/d", "other/e"), pullRequests)) {
      var shared = Map.of("GAUNTLET_DATABASE_URL", postgres.url());
      boolean passed;
      try (var one = stage.node("one", OPERATOR, shared);
          var two = stage.node("two", OPERATOR, shared)) {
        one.start();
        two.start();
        injectFailures(stage);
        storm(stage, List.of(one, two));
        passed = settle(stage, postgres.jdbi());
        figures.put(
            "Most resident memory of a node",
            Math.max(one.peakMegabytes(), two.peakMegabytes()) + " MB");
      }
      return stage.report(shell, figures, passed, keep);
    }
  }

  private void injectFailures(Stage stage) {
    var chance = new Random(seed + 1);
    stage.gitHub.failWhen(() -> chance.nextDouble() < 0.08, () -> chance.nextDouble() < 0.02);
    stage.model.answer(call -> {
      LockSupport.parkNanos(Duration.ofMillis(chance.nextLong(200, 2_000)).toNanos());
      return chance.nextDouble() < 0.1
          ? Reply.status(503, "Overloaded")
          : Answers.raising().apply(call);
    });
  }

  private void storm(Stage stage, List<Node> nodes) throws Exception {
    var random = new Random(seed);
    var events = new ArrayDeque<>(stage.pulls.stream().map(FakePullRequest::lastDelivery).toList());
    var began = Instant.now();
    var killed = 0;
    Future<?> restart = CompletableFuture.completedFuture(null);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (var sent = 1; sent <= deliveries || !events.isEmpty(); sent++) {
        if (events.isEmpty()) {
          events.addAll(act(stage.pulls.get(random.nextInt(pullRequests)), random, sent));
        }
        deliveries(events.remove(), nodes, random).forEach(threads::execute);
        if (killed < kills && sent >= (killed + 1L) * deliveries / kills) {
          restart.get();
          var victim = nodes.get(random.nextInt(nodes.size()));
          victim.kill();
          shell
              .err()
              .printf("Kill %d after %d deliveries, %s%n", ++killed, sent, Stage.since(began))
              .flush();
          restart =
              threads.submit(() -> {
                victim.start();
                return null;
              });
        }
        Thread.sleep(PACE);
      }
      restart.get();
    }
    figures.put(
        "Events; pull requests; kills",
        "%d; %d; %d"
            .formatted(
                attempts.stream().map(Delivery::guid).distinct().count(), pullRequests, killed));
    figures.put("Deliveries with duplicates", attempts.size());
    figures.put("Length of the storm", Stage.since(began));
  }

  private static List<Delivery> act(FakePullRequest pull, Random random, int serial) {
    var kind = random.nextInt(100);
    var files = Map.of("shop/part" + random.nextInt(6) + ".py", Stage.code(1_000_000 + serial));
    return switch ((Integer) kind) {
      case Integer n when n < 40 -> List.of(pull.push(files));
      case Integer n when n < 50 -> List.of(pull.forcePush(files));
      case Integer n when n < 60 -> List.of(pull.comment("writer", "/gauntlet"));
      case Integer n when n < 65 -> List.of(pull.comment("stranger", "/gauntlet full"));
      case Integer n when n < 70 -> List.of(pull.close(), pull.reopen());
      case Integer n when n < 85 -> List.of(pull.comment("writer", "Looks fine to me."));
      default -> List.of(pull.label("label " + serial));
    };
  }

  /** One event in twenty reaches nobody, one in ten comes twice, and each is up to 3 s late. */
  private List<Runnable> deliveries(Delivery event, List<Node> nodes, Random random) {
    var fate = random.nextInt(20);
    if (fate == 0) {
      return List.of(() -> attempts.add(event.lose()));
    }
    var sendings = new ArrayList<Runnable>();
    for (var copies = fate <= 2 ? 2 : 1; copies > 0; copies--) {
      var node = nodes.get(random.nextInt(nodes.size()));
      var delay = Duration.ofMillis(random.nextInt(3_000));
      sendings.add(() -> {
        LockSupport.parkNanos(delay.toNanos());
        attempts.add(node.receive(event));
      });
    }
    return sendings;
  }

  /** GitHub and the model go on failing meanwhile. */
  private boolean settle(Stage stage, Jdbi database) throws InterruptedException {
    var began = Instant.now();
    // The cursor passes this one only when no earlier delivery is owed. GitHub's times are whole
    // seconds.
    Thread.sleep(Duration.ofSeconds(1));
    stage.gitHub.deliver("ping", "{}").lose();
    var missed =
        attempts.stream().map(Delivery::guid).collect(Collectors.toCollection(HashSet::new));
    attempts.stream().filter(it -> it.status() / 100 == 2).forEach(it -> missed.remove(it.guid()));
    figures.put("Events that no node acknowledged", missed.size());
    var settled =
        Stage.await(
            PATIENCE,
            () ->
                stage.finalRuns().size() == pullRequests
                    && stage.inProgress() == 0
                    && isIdle(database, began));
    figures.put(
        "From the last event until all was done",
        settled ? Stage.since(began) : "over " + PATIENCE.toMinutes() + " minutes");

    var runs = stage.checkRuns();
    var finals = stage.finalRuns();
    var doubled = runs.size() - runs.stream().map(CheckRun::externalId).distinct().count();
    var others =
        stage.gitHub.writes().stream()
            .filter(write -> !write.path().matches("/repos/[^/]+/[^/]+/check-runs(/\\d+)?"))
            .count();
    figures.put(
        "Requests to GitHub; model calls",
        stage.gitHub.requests().size() + "; " + stage.model.calls().size());
    figures.put(
        "Pull requests with a completed check run on the newest head",
        finals.size() + " of " + pullRequests);
    figures.put(
        "Their titles",
        finals.stream()
            .collect(
                Collectors.groupingBy(
                    run -> Wording.clip(run.title().replaceAll(" in \\d+ files?", ""), 60),
                    TreeMap::new,
                    Collectors.counting())));
    figures.put(
        "Check runs; left in progress; created twice",
        "%d; %d; %d".formatted(runs.size(), stage.inProgress(), doubled));
    figures.put("Writes other than check runs", others);
    return settled && doubled == 0 && others == 0;
  }

  /** Nothing is due or running, and GitHub's list has been read since the last event. */
  private static boolean isIdle(Jdbi database, Instant lastEvent) {
    var busy =
        "select exists (select 1 from requests where cause is not null and due_at <= ?) or exists"
            + " (select 1 from scheduled_tasks) or exists (select 1 from marks where millis < ?)";
    return !database.withHandle(handle ->
        handle
            .select(busy, Instant.now().toEpochMilli(), lastEvent.toEpochMilli())
            .mapTo(Boolean.class)
            .one());
  }
}
