package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.github.CheckRun;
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
  final Path folder = Files.createTempDirectory("gauntlet-bench");
  final FakeGitHub gitHub = new FakeGitHub(folder.resolve("github"));
  final FakeModel model = new FakeModel();
  final List<FakePullRequest> pulls = new ArrayList<>();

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

  Node node(String name, String operatorYaml, Map<String, String> more) throws IOException {
    var settings = new HashMap<>(more);
    settings.putAll(gitHub.appSettings());
    settings.putAll(model.settings());
    settings.put(
        "GAUNTLET_CONFIG",
        Files.writeString(folder.resolve(name + ".yml"), operatorYaml).toString());
    return new Node(folder.resolve(name), settings);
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

  /** Whether it came true in time. */
  static boolean await(Duration patience, BooleanSupplier condition) throws InterruptedException {
    var deadline = Instant.now().plus(patience);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(deadline)) {
        return false;
      }
      Thread.sleep(100);
    }
    return true;
  }

  static String since(Instant start) {
    return String.format(
        Locale.ROOT, "%.1f s", Duration.between(start, Instant.now()).toMillis() / 1000.0);
  }

  /** Prints the figures and gives the exit status. A failed run leaves its logs. */
  int report(Shell shell, Map<String, Object> figures, boolean passed, boolean keep) {
    shell.out().println("| Figure | Value |\n| --- | --- |");
    figures.forEach((name, value) -> shell.out().println("| " + name + " | " + value + " |"));
    shell.out().println(passed ? "\nPassed." : "\nFailed.");
    if (keep || !passed) {
      shell.out().println("The logs are in " + folder);
    } else {
      new Folder(folder).delete();
    }
    shell.out().flush();
    return passed ? 0 : 1;
  }

  @Override
  public void close() {
    model.close();
    gitHub.close();
  }
}
