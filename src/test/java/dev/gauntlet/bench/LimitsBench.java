package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.github.Delivery;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.process.Interrupts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Every limit has its default, but for the two on time, which are at their least. */
@Command(name = "limits", description = "Goes just past each limit, with a heap of 256 MB.")
final class LimitsBench implements Callable<Integer> {
  private static final Map<String, String> CAPPED = Map.of("JDK_JAVA_OPTIONS", "-Xmx256m");
  private static final String FULL = "review --depth full";
  private static final String IN_TURN = "limits: {reviewers: 1}";

  @Mixin private final Effort effort = new Effort();

  private final Shell shell;

  LimitsBench(Shell shell) {
    this.shell = shell;
  }

  private record Outcome(Cost cost, String said) {}

  private interface Attempt {
    Outcome on(Stage stage) throws Exception;
  }

  /** The limit held if a line of what was said has {@code sign}. */
  private record Limit(String name, String sign, Attempt attempt) {}

  private record Row(boolean held, List<String> cells) {}

  @Override
  public Integer call() {
    var rows = new ArrayList<>(tried(1, ofSize()));
    if (!effort.quick) {
      rows.addAll(tried(2, ofTime()));
    }
    Table.print(
        shell,
        List.of("Limit", "Until the refusal", "Message"),
        rows.stream().map(Row::cells).toList());
    return rows.stream().allMatch(Row::held) ? 0 : 1;
  }

  private static List<Limit> ofSize() {
    return List.of(
        new Limit("A webhook of 25 MiB and a byte", "413", stage -> webhook(stage, false)),
        new Limit("The same, chunked", "413", stage -> webhook(stage, true)),
        new Limit(
            "20,001 files",
            "limits.files",
            stage -> run(stage, change(stage, 20_001, 1), "", "review")),
        new Limit(
            "101 MB of diff",
            "limits.diffMegabytes",
            stage -> run(stage, change(stage, 101, 1_000_000), "", "review")),
        new Limit(
            "3,000,001 tokens in",
            "limits.inputTokens",
            stage -> {
              reportInput(stage, 3_000_001);
              return run(stage, change(stage, 1, 1), IN_TURN, FULL);
            }),
        new Limit(
            "300,001 tokens out",
            "limits.outputTokens",
            stage -> {
              stage.model.answer(call ->
                  Reply.text(String.format("%-1200000s", Answers.reading(Answers.files(call)))));
              return run(stage, change(stage, 1, 1), IN_TURN, FULL);
            }),
        new Limit(
            "30,000,001 tokens in a day",
            "limits.dailyTokens",
            stage -> afterSpending(stage, 30_000_001, pull -> pull.comment("writer", "/gauntlet"))),
        new Limit(
            "10,000,001 for outsiders",
            "limits.dailyOutsiderTokens",
            stage -> afterSpending(stage, 10_000_001, FakePullRequest::lastDelivery)),
        new Limit("More than 4 reviewers", "at most 4 at once", LimitsBench::reviewers),
        new Limit("4 personas of a repository", "limits.personas", LimitsBench::personas));
  }

  /** These only wait, so they can do it together. */
  private static List<Limit> ofTime() {
    return List.of(
        new Limit(
            "A review's time, set to 60 s",
            "limits.minutes",
            stage -> {
              stage.model.answer(new SlowModel(Duration.ofMinutes(2)));
              return run(stage, change(stage, 1, 1), "limits: {minutes: 1}", "review");
            }),
        new Limit(
            "A command's time, set to 60 s",
            "limits.checkMinutes",
            stage -> {
              var change =
                  change(stage, 1, 1)
                      .write("../slow.yml", "criteria: [{id: R1, outcome: Ends, run: sleep 120}]");
              return run(stage, change, "limits: {checkMinutes: 1}", "accept ../slow.yml");
            }));
  }

  private List<Row> tried(int atOnce, List<Limit> limits) {
    return Interrupts.inParallel(
        atOnce, limits.stream().<Callable<Row>>map(limit -> () -> tried(limit)).toList());
  }

  private Row tried(Limit limit) throws Exception {
    try (var stage = new Stage(List.of("acme/shop"), 2)) {
      var outcome = limit.attempt.on(stage);
      var message = outcome.said.lines().filter(line -> line.contains(limit.sign)).findFirst();
      shell
          .err()
          .println(
              limit.name + ": " + outcome.cost + (message.isPresent() ? "" : "\n" + outcome.said));
      return new Row(
          message.isPresent(),
          List.of(
              limit.name,
              outcome.cost.toString(),
              message.orElse("Failed: no word of " + limit.sign).replace('|', ' ').strip()));
    }
  }

  private static Outcome webhook(Stage stage, boolean chunked) throws Exception {
    try (var node = stage.node("app", "", CAPPED)) {
      node.start();
      var request = new Hook(stage, (25 << 20) + 1).to(node, chunked);
      var start = System.nanoTime();
      var response = node.send(request);
      return new Outcome(Cost.since(start, node), response.statusCode() + ": " + response.body());
    }
  }

  /** One review spends the tokens, and the next is timed. */
  private static Outcome afterSpending(
      Stage stage, long tokens, Function<FakePullRequest, Delivery> ask) throws Exception {
    reportInput(stage, tokens);
    try (var node = stage.node("app", "", CAPPED)) {
      node.start();
      var first = stage.pulls.getFirst();
      var next = stage.pulls.getLast();
      Stage.review(node, first, ask.apply(first));
      return new Outcome(
          Stage.review(node, next, ask.apply(next)), next.checkRuns().getLast().summary());
    }
  }

  private static Outcome reviewers(Stage stage) throws Exception {
    var model = new SlowModel(Duration.ofSeconds(1));
    stage.model.answer(model);
    var cost = run(stage, change(stage, 1, 1), "", FULL).cost;
    return new Outcome(
        cost,
        "No refusal: %d calls of 1 s took turns, at most %d at once"
            .formatted(stage.model.calls().size(), model.mostInFlight()));
  }

  private static Outcome personas(Stage stage) throws Exception {
    var change = change(stage, 1, 1);
    change.git("checkout", "-q", "main");
    change
        .write(
            ".github/gauntlet.yml",
            "personas: [{name: a, brief: A}, {name: b, brief: B}, {name: c, brief: C}, {name: d,"
                + " brief: D}]")
        .commit("Add personas");
    return run(stage, change, "", "review main..change");
  }

  private static void reportInput(Stage stage, long tokens) {
    stage.model.answer(Answers.raising().andThen(reply -> reply.withInputTokens(tokens)));
  }

  /** A branch that adds files of ordinary lines, each with at least {@code bytes}. */
  private static ScratchRepository change(Stage stage, int files, int bytes) {
    var repository = ScratchRepository.in(stage.folder.resolve("change")).branch();
    for (var i = 0; i < files; i++) {
      var code = Stage.code(i);
      repository.write(
          "shop/%d/part%d.py".formatted(i / 100, i),
          code.repeat(Math.ceilDiv(bytes, code.length())));
    }
    return repository.commit("Change");
  }

  private static Outcome run(
      Stage stage, ScratchRepository repository, String operator, String arguments)
      throws Exception {
    var variables = stage.variables("verb", operator);
    variables.putAll(CAPPED);
    var script = Script.run("\"$G\" " + arguments, repository.folder(), variables);
    return new Outcome(script.cost(), script.output());
  }
}
