package dev.gauntlet.bench;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.result.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verbs",
    description = "Times each verb from a cold start, and the App from webhook to check run.")
final class VerbsBench implements Callable<Integer> {
  private static final String OPERATOR = "{accounts: ['*'], limits: {dailyTokens: 2000000000}}";
  private static final String REVIEW = "\"$G\" review --fresh $BASE..$HEAD";
  private static final int COMMITS = 21;

  @Parameters(paramLabel = "CLONE", description = "Its last commits are the changes.")
  private Path clone;

  @Option(
      names = "--peer",
      paramLabel = "COMMAND",
      description =
          "Another tool, for sh -c. It finds BASE, HEAD and MODEL_URL in its environment.")
  private String peer;

  @Mixin private final Effort effort = new Effort();

  private final Shell shell;
  private Stage stage;
  private Table table;

  /** Where the verbs run, and with what variables. */
  private ScratchRepository source;

  private Map<String, String> variables;

  VerbsBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws Exception {
    try (var opened = new Stage(List.of("acme/shop"), 0)) {
      stage = opened;
      stage.model.answer(Agreeable::reply);
      variables = stage.variables("verbs", OPERATOR);
      variables.putAll(
          Map.of("WORK", stage.folder.toString(), "MODEL_URL", stage.model.url().toString()));
      ofTheClone();
      ofAGeneratedProject();
      ofContracts();
    }
    return 0;
  }

  private void ofTheClone() throws Exception {
    source = new ScratchRepository(shell.folder().resolve(clone));
    table = new Table(shell, source.folder().normalize().getFileName().toString());
    time("`--help`", "\"$G\" --help");
    time("`doctor`", "\"$G\" doctor");
    table.add("`serve`, until healthy", Cost.median(effort.repeats(3), this::firstStart));
    write(
        "critic.yml",
        "criteria: [{id: R1, outcome: Runs, run: 'true'}, {id: R2, outcome: Reads well, judge:"
            + " critic}]");
    write("done.yml", "criteria: [{id: R1, outcome: Done, run: test -f done}]");
    try (var node = stage.node("clone", OPERATOR, Map.of())) {
      node.start();
      ofEachCommit(node);
      for (var files : effort.sizes(3, 50)) {
        var base = baseFor(files);
        reviews(node, base);
        time("`review`, remembered", "\"$G\" review $BASE..HEAD");
        time("`audit --no-hunt`", "\"$G\" audit --fresh --no-hunt $BASE..HEAD");
        time("`challenge`", "\"$G\" challenge --base $BASE");
        time("`accept`, by a command and the critic", "\"$G\" accept $WORK/critic.yml $BASE..HEAD");
        source.git(
            "diff", "--binary", "--output=" + stage.folder.resolve("undo.patch"), "HEAD", base);
        time(
            "`loop`, whose producer undoes the change",
            loop("done.yml", "git apply $WORK/undo.patch && touch done"));
      }
    }
    table.print();
  }

  /** Typical pull requests, which also warm the server for what follows. */
  private void ofEachCommit(Node node) throws Exception {
    var costs = new LinkedHashMap<String, List<Cost>>();
    var count = effort.repeats(COMMITS);
    for (var head :
        source.git("rev-list", "--first-parent", "-" + count, "HEAD").lines().toList()) {
      for (var way : ways(node, source.git("rev-parse", head + "^"), head).entrySet()) {
        costs.computeIfAbsent(way.getKey(), _ -> new ArrayList<>()).add(way.getValue().call());
      }
    }
    costs.values().forEach(each -> each.sort(comparingDouble(Cost::seconds)));
    Table.print(
        shell,
        List.of("Each of the last " + Wording.count(count, "commit"), "Median", "Slowest"),
        costs.entrySet().stream()
            .map(row ->
                List.of(
                    row.getKey(),
                    row.getValue().get(count / 2).toString(),
                    row.getValue().getLast().toString()))
            .toList());
  }

  private void ofAGeneratedProject() throws Exception {
    var classes = effort.quick ? 100 : 10_000;
    var project = GeneratedProject.in(stage.folder.resolve("generated"), classes);
    source = project.repository();
    table = new Table(shell, Wording.count(classes, "generated file"));
    try (var node = stage.node("generated-app", OPERATOR, Map.of())) {
      node.start();
      for (var files : effort.sizes(1, 10)) {
        project.change(files);
        reviews(node, source.git("rev-parse", "main"));
      }
    }
    table.print();
  }

  private void ofContracts() throws Exception {
    source = ScratchRepository.in(stage.folder.resolve("contracts"));
    table = new Table(shell, "Contracts");
    for (var criteria : effort.sizes(1, 10)) {
      source.write("src/orders.py", Stage.code(criteria)).commit("Add orders");
      table.add("Command criteria", criteria);
      write(
          "many.yml",
          "criteria:\n" + lines(criteria, "- {id: R%d, outcome: Done, run: test -f done}\n"));
      time("`loop`", loop("many.yml", "touch done"));
      source.write("done", "");
      time("`accept`", "\"$G\" accept $WORK/many.yml");
      Files.delete(source.folder().resolve("done"));
    }
    write("7.md", "# A missing order answers 404\n");
    for (var files : effort.sizes(1, 100)) {
      IntStream.range(0, files)
          .forEach(i ->
              source.write(
                  "test/" + i + ".xml",
                  "<testsuite>"
                      + lines(10, "<testcase classname='orders" + i + "' name='finds order %d'/>\n")
                      + "</testsuite>"));
      source.commit("Add tests");
      table.add("Tests, ten to a file", files * 10L);
      time("`spec`", "\"$G\" spec $WORK/7.md");
    }
    table.print();
  }

  private void reviews(Node node, String base) throws Exception {
    var head = source.git("rev-parse", "HEAD");
    table.add("Changed files", filesSince(base));
    table.add("Kilobytes of diff", Math.ceilDiv(source.git("diff", base, head).length(), 1_000));
    for (var way : ways(node, base, head).entrySet()) {
      table.add(way.getKey(), Cost.median(effort.repeats(3), way.getValue()));
    }
  }

  /** The ways to review one change, a peer's among them. */
  private Map<String, Callable<Cost>> ways(Node node, String base, String head) throws Exception {
    variables.putAll(Map.of("BASE", base, "HEAD", head));
    var ways = new LinkedHashMap<String, Callable<Cost>>();
    ways.put("`review`", () -> run(REVIEW));
    ways.put("The App, warm", app(node, base, head));
    if (peer != null) {
      var its = new HashMap<>(shell.environment().variables());
      its.putAll(variables);
      ways.put("The peer", () -> Script.run(peer, source.folder(), its).cost());
    }
    return ways;
  }

  private void time(String row, String line) throws Exception {
    table.add(row, Cost.median(effort.repeats(3), () -> run(line)));
  }

  /**
   * A verdict other than approval is noted in the cell, and its title in the log. A refusal to
   * begin is no timing.
   */
  private Cost run(String line) throws Exception {
    var script = Script.run(line, source.folder(), variables);
    if (script.status() == 2) {
      throw new IOException(line + " failed:\n" + script.output());
    }
    if (script.status() != 0) {
      script
          .output()
          .lines()
          .filter(said -> said.matches("(#|gauntlet:) .*"))
          .limit(1)
          .forEach(shell.err()::println);
    }
    return script.cost();
  }

  private Cost firstStart() throws Exception {
    try (var node = stage.node(UUID.randomUUID().toString(), OPERATOR, Map.of())) {
      return node.start();
    }
  }

  /**
   * The first review fills the mirror and is not counted. Each has its own focus, so nothing is
   * recalled.
   */
  private Callable<Cost> app(Node node, String base, String head) throws Exception {
    var pull =
        stage
            .gitHub
            .importRepository("acme/" + UUID.randomUUID(), source.folder(), base, "main")
            .grant("writer", "write")
            .pullRequest()
            .head(head)
            .open();
    Callable<Cost> review =
        () ->
            Stage.review(
                node, pull, pull.comment("writer", "/gauntlet look " + pull.checkRuns().size()));
    review.call();
    return review;
  }

  private static String loop(String contract, String producer) {
    return "\"$G\" loop $WORK/%s --producer '%s' --out $WORK/loop-$$".formatted(contract, producer);
  }

  private String baseFor(int files) throws IOException {
    return source
        .git("rev-list", "--first-parent", "HEAD")
        .lines()
        .filter(commit -> filesSince(commit) >= files)
        .findFirst()
        .orElseThrow(() ->
            new IOException(
                "The clone's history changes fewer than " + files + " files. Take a larger one."));
  }

  private long filesSince(String base) {
    return source.git("diff", "--name-only", "--no-renames", base, "HEAD").lines().count();
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(stage.folder.resolve(name), text);
  }

  private static String lines(int count, String numbered) {
    return IntStream.rangeClosed(1, count).mapToObj(numbered::formatted).collect(joining());
  }
}
