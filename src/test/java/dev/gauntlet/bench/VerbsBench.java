package dev.gauntlet.bench;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.process.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verbs",
    description =
        "Times each verb from a cold start, and the App from webhook to check run, on a real"
            + " clone.")
final class VerbsBench implements Callable<Integer> {
  private static final List<Integer> FILES = List.of(3, 50, 500);
  private static final int REPEATS = 3;
  private static final String PEER_IS_DONE =
      """
      {"id": "a", "object": "chat.completion", "choices": [{"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant",
      "tool_calls": [{"id": "a", "type": "function", "function": {"name": "task_done", "arguments": "{\\"state\\": \\"DONE\\"}"}}]}}]}\
      """;

  @Parameters(paramLabel = "REPOSITORY", description = "Its last commits are the changes.")
  private Path clone;

  @Option(
      names = "--files",
      split = ",",
      paramLabel = "N",
      description = "The least size of each change. Default: 3,50,500.")
  private List<Integer> sizes = FILES;

  @Option(
      names = "--peer",
      paramLabel = "COMMAND",
      description =
          "Another tool, for sh -c. It finds BASE, HEAD and MODEL_URL in its environment.")
  private String peer;

  private final Shell shell;
  private final Map<String, List<String>> rows = new LinkedHashMap<>();

  VerbsBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    var source = new ScratchRepository(shell.folder().resolve(clone));
    try (var stage = new Stage(List.of(), 0)) {
      stage.model.answer(call ->
          call.body().has("tools")
              ? Reply.status(200, PEER_IS_DONE)
              : Answers.raising().apply(call));
      Files.writeString(
          stage.folder.resolve("contract.yml"),
          "criteria: [{id: R1, outcome: Done, run: test -f done}]");
      try (var node =
          stage.node("app", "{accounts: ['*'], limits: {dailyTokens: 2000000000}}", Map.of())) {
        node.start();
        for (var size : sizes) {
          var base = baseFor(source, size);
          add("Changed files", String.valueOf(filesSince(source, base)));
          commandLine(stage, source, base);
          add("The App, warm", app(stage, node, source, base));
        }
      }
      rows.forEach((name, cells) ->
          shell.out().println("| " + name + " | " + String.join(" | ", cells) + " |"));
      new Folder(stage.folder).delete();
    }
    return 0;
  }

  private void commandLine(Stage stage, ScratchRepository source, String base) throws IOException {
    var variables = new HashMap<>(shell.environment().variables());
    variables.putAll(stage.model.settings());
    variables.putAll(
        Map.of(
            "BASE",
            base,
            "HEAD",
            source.git("rev-parse", "HEAD"),
            "MODEL_URL",
            stage.model.url().toString(),
            "G",
            System.getProperty("gauntlet.home") + "/gauntlet",
            "WORK",
            stage.folder.toString(),
            "GAUNTLET_DATA",
            stage.folder.resolve("data").toString()));
    var scripts = new LinkedHashMap<String, String>();
    scripts.put("`--help`", "$G --help");
    scripts.put("`review`", "$G review --fresh $BASE..HEAD");
    scripts.put("`review`, remembered", "$G review $BASE..HEAD");
    scripts.put("`audit`", "$G audit --fresh --no-hunt $BASE..HEAD");
    scripts.put("`challenge`", "$G challenge --base $BASE");
    scripts.put("`accept`", "$G accept $WORK/contract.yml $BASE..HEAD");
    scripts.put("`loop`", "$G loop $WORK/contract.yml --producer 'touch done' --out $WORK/loop-$$");
    Optional.ofNullable(peer).ifPresent(command -> scripts.put("The peer", command));
    for (var script : scripts.entrySet()) {
      var runs = new ArrayList<Timing>();
      for (var i = 0; i < REPEATS; i++) {
        runs.add(time(script.getValue(), source.folder(), variables));
      }
      runs.sort(comparingDouble(Timing::seconds));
      add(script.getKey(), runs.get(REPEATS / 2).toString());
    }
  }

  private record Timing(double seconds, long kilobytes, int status) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%.2f s, %d MB%s",
          seconds,
          kilobytes * 1024 / 1_000_000,
          status > 1 ? " (exit " + status + ")" : "");
    }
  }

  /** By GNU time, which gives the largest process's resident size. */
  private static Timing time(String script, Path folder, Map<String, String> variables)
      throws IOException {
    try {
      var output =
          new dev.gauntlet.process.Command(
                  List.of(
                      "/usr/bin/time",
                      "-qf",
                      "%e %M",
                      "sh",
                      "-c",
                      "exec >/dev/null 2>&1; " + script),
                  folder,
                  variables)
              .run(Duration.ofMinutes(10), 1_000);
      var figures = output.errors().strip().split(" ", -1);
      return new Timing(
          Double.parseDouble(figures[0]), Long.parseLong(figures[1]), output.status());
    } catch (TimeoutException e) {
      throw new IOException(e);
    }
  }

  /**
   * The first review fills the mirror and is not counted. Each has a focus of its own, so nothing
   * is recalled.
   */
  private String app(Stage stage, Node node, ScratchRepository source, String base)
      throws InterruptedException {
    var pull =
        stage
            .gitHub
            .importRepository("acme/r" + base.substring(0, 8), source.folder(), base, "main")
            .grant("writer", "write")
            .pullRequest()
            .head(source.git("rev-parse", "HEAD"))
            .open();
    var seconds = new ArrayList<Double>();
    for (var run = 1; run <= REPEATS + 1; run++) {
      var delivery = pull.comment("writer", "/gauntlet look " + run);
      var start = System.nanoTime();
      node.receive(delivery);
      while (pull.checkRuns().stream().filter(check -> check.conclusion() != null).count() < run) {
        Thread.sleep(5);
      }
      seconds.add((System.nanoTime() - start) / 1e9);
    }
    return new Timing(
            seconds.stream().skip(1).sorted().toList().get(REPEATS / 2),
            node.peakMegabytes() * 1_000_000 / 1024,
            0)
        .toString();
  }

  private static String baseFor(ScratchRepository source, int files) {
    return source
        .git("rev-list", "--first-parent", "HEAD")
        .lines()
        .filter(commit -> filesSince(source, commit) >= files)
        .findFirst()
        .orElseThrow();
  }

  private static long filesSince(ScratchRepository source, String base) {
    return source.git("diff", "--name-only", "--no-renames", base, "HEAD").lines().count();
  }

  private void add(String row, String cell) {
    shell.err().println(row + ": " + cell);
    rows.computeIfAbsent(row, _ -> new ArrayList<>()).add(cell);
  }
}
