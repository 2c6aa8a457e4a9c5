package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.Delivery;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.process.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The stand-ins of a run with real servers, and its open pull requests. No webhook is sent unasked.
 */
final class Stage implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofMinutes(3);

  final Path folder = Files.createTempDirectory("gauntlet-bench");
  final FakeGitHub gitHub = new FakeGitHub(folder.resolve("github"));
  final FakeModel model = new FakeModel();
  final List<FakePullRequest> pulls = new ArrayList<>();
  private boolean keepsLogs;

  Stage(List<String> repositoryNames, int pullRequests) throws IOException {
    var repositories =
        repositoryNames.stream()
            .map(name ->
                gitHub
                    .createRepository(name, Map.of("README.md", "A shop.\n"))
                    .grant("writer", "write"))
            .toList();
    for (var i = 0; i < pullRequests; i++) {
      var change = repositories.get(i % repositories.size()).pullRequest();
      for (var file = 0; file < 6; file++) {
        change.file("shop/part" + file + ".py", code(i * 10 + file));
      }
      pulls.add(change.open());
    }
  }

  /** Sixty lines that differ with {@code variant}, so that no answer is recalled. */
  static String code(int variant) {
    return IntStream.range(0, 20)
        .mapToObj(
            i -> "def step_%d_%d(items):\n    return len(items) + %d\n\n".formatted(variant, i, i))
        .collect(Collectors.joining());
  }

  /** All that a verb or a server is given. {@code G} is the launcher, as users call it. */
  Map<String, String> variables(String name, String operatorYaml) throws IOException {
    var variables = new HashMap<>(gitHub.appSettings());
    variables.putAll(model.settings());
    variables.putAll(
        Map.of(
            "G", System.getProperty("gauntlet.home") + "/gauntlet",
            "PATH", System.getenv("PATH"),
            "HOME", System.getProperty("user.home"),
            "JAVA_HOME", System.getProperty("java.home"),
            "GAUNTLET_PORT", "0",
            "GAUNTLET_DATA", folder.resolve(name).resolve("data").toString(),
            "GAUNTLET_CONFIG",
                Files.writeString(folder.resolve(name + ".yml"), operatorYaml).toString()));
    return variables;
  }

  Node node(String name, String operatorYaml, Map<String, String> more) throws IOException {
    var variables = variables(name, operatorYaml);
    variables.putAll(more);
    return new Node(folder.resolve(name), variables);
  }

  String webhookSecret() {
    return gitHub.appSettings().get("GAUNTLET_WEBHOOK_SECRET");
  }

  /** From a delivery to the completed check run that it asks for. */
  static Cost review(Node node, FakePullRequest pull, Delivery delivery)
      throws IOException, InterruptedException {
    var earlier = pull.checkRuns().size();
    var start = System.nanoTime();
    node.receive(delivery);
    if (!await(
        PATIENCE,
        () -> pull.checkRuns().stream().skip(earlier).anyMatch(run -> run.conclusion() != null))) {
      throw new IOException("No check run was completed in " + PATIENCE.toMinutes() + " minutes.");
    }
    return Cost.since(start, node);
  }

  List<CheckRun> checkRuns() {
    return pulls.stream().flatMap(pull -> pull.checkRuns().stream()).toList();
  }

  long inProgress() {
    return checkRuns().stream().filter(run -> run.conclusion() == null).count();
  }

  /** Of each pull request, the last completed run on its newest head that has a result. */
  List<CheckRun> finalRuns() {
    return pulls.stream()
        .flatMap(pull ->
            pull.checkRuns().reversed().stream()
                .filter(run ->
                    run.headSha().equals(pull.head())
                        && run.conclusion() != null
                        && !run.title().matches("(Stopped|Superseded).*"))
                .limit(1))
        .toList();
  }

  /** Whether it came true in time. It looks less often as the wait grows. */
  static boolean await(Duration patience, BooleanSupplier condition) throws InterruptedException {
    var start = Instant.now();
    while (!condition.getAsBoolean()) {
      var waited = Duration.between(start, Instant.now());
      if (waited.compareTo(patience) > 0) {
        return false;
      }
      Thread.sleep(waited.dividedBy(100).plusMillis(5));
    }
    return true;
  }

  static String since(Instant start) {
    return String.format(
        Locale.ROOT, "%.1f s", Duration.between(start, Instant.now()).toMillis() / 1000.0);
  }

  /** Prints the figures and gives the exit status. A failed run leaves its logs. */
  int report(Shell shell, Map<String, Object> figures, boolean passed, boolean keep) {
    Table.print(
        shell,
        List.of("Figure", "Value"),
        figures.entrySet().stream()
            .map(figure -> List.of(figure.getKey(), figure.getValue().toString()))
            .toList());
    shell.out().println(passed ? "\nPassed." : "\nFailed.");
    keepsLogs = keep || !passed;
    if (keepsLogs) {
      shell.out().println("The logs are in " + folder);
    }
    shell.out().flush();
    return passed ? 0 : 1;
  }

  @Override
  public void close() {
    model.close();
    gitHub.close();
    if (!keepsLogs) {
      new Folder(folder).delete();
    }
  }
}
