package dev.gauntlet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.cli.Main;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Acceptance;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpecTest extends UnderSpecification {
  private final Map<String, Object> fit =
      new HashMap<>(
          Map.of(
              "reason",
              "It changes status",
              "testFile",
              "test/orders.test.js",
              "missingValues",
              List.of()));
  private final Map<String, Object> harness =
      new HashMap<>(
          Map.of(
              "sourcePaths",
              List.of("src"),
              "acceptance",
              Map.of("run", RUN, "output", "report.xml", "pattern", "test/**")));
  private final Map<String, Object> criteria =
      new HashMap<>(
          Map.of(
              "atRisk", 1,
              "behaviours",
                  List.of(
                      Map.of("text", "Order 9 answers 404", "address", "status(id)", "witness", 1)),
              "invariants", List.of(Map.of("text", "Order 1 answers 200", "test", 1)),
              "retiredFiles", List.of(),
              "retiredTests", List.of(),
              "procedures", List.of()));

  @BeforeEach
  void writeTicket() {
    new ScratchRepository(scratch)
        .write("7.md", "# A missing order answers 404\n\nOrder 9 does not exist.\n");
    variables.putAll(model.settings());
    model.answer(this::advice);
  }

  private Reply advice(Call call) {
    return Reply.json(
        Map.of("fit", fit, "harness", harness, "criteria", criteria).get(call.schemaName()));
  }

  private Invocation spec(String... arguments) {
    return Invocation.of(
        repository.folder(),
        variables,
        Stream.concat(Stream.of("spec", "--no-sandbox"), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private static Specification admitted(Invocation run) {
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return SpecificationText.read("the output", run.out());
  }

  private static void assertEnded(Invocation run, int status, String... words) {
    assertThat(run.out() + run.err()).contains(words).doesNotContain("## gauntlet-spec", "\tat ");
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void aTicketBecomesASpecificationOfTheDefaultBranchThatAcceptCanJudge() {
    criteria.put("retiredTests", List.of(2));
    repository.write("test/orders.test.js", "uncommitted, and broken");

    var run = spec("../7.md");

    var specification = admitted(run);
    assertThat(specification.invariants())
        .map(invariant -> invariant.binds().name())
        .containsExactly("finds order 1");
    assertThat(specification.retiredTests()).map(TestName::name).containsExactly("is a function");
    assertThat(run.out())
        .contains(
            "2 passed, 0 failed",
            "nothing carried",
            "no coverage declared, so crap will collect nothing",
            "QA is skipped",
            "begins with the tests");

    contract(run.out());
    repository
        .write("src/orders.js", SOLVED)
        .write("test/missing.test.js", NEW_TEST)
        .write("test/orders.test.js", OLD_TESTS.replaceFirst("test\\('is a.*", ""));
    assertThat(judged("accept").status()).isEqualTo(Acceptance.Status.VERIFIED);
  }

  @Test
  void aDeclineNamesItsRouteAndRunsNothing() {
    fit.put("missingValues", List.of("Which id is invalid?"));
    assertEnded(
        spec("../7.md"), 1, "declined", "Which id is invalid?", "re-grill", "ready-for-agent");

    fit.remove("testFile");
    assertEnded(spec("../7.md"), 1, "routing rule", "/implement");
    assertThat(model.calls()).map(Call::schemaName).containsOnly("fit");
  }

  @Test
  void onlyTheProofDecidesAndItsFailureGoesBackToTheModel() {
    var sound = Map.copyOf(harness);
    harness.put("acceptance", Map.of("run", "true", "output", "report.xml", "pattern", "test/**"));
    assertEnded(spec("../7.md"), 3, "blocked", "report.xml was not written");

    model.answer(
        call -> call.text().contains("was not written") ? Reply.json(sound) : advice(call));
    assertThat(admitted(spec("../7.md")).contract().acceptance().run()).isEqualTo(RUN);
  }

  @Test
  void aTestThatTheReportLacksIsNeverBound() {
    criteria.put("invariants", List.of(Map.of("text", "Invented", "test", 3)));

    assertEnded(spec("../7.md"), 1, "refused", "No passing test has the number 3");
  }

  @Test
  void eachCarriedPathIsDroppedOnceAndNoContentIsShown() {
    onMain(
        "test/local.test.js",
        PRELUDE
            + "test('reads ' + require('fs').readFileSync('local.env', 'utf8').trim(), () =>"
            + " {});\n");
    repository.write("local.env", "SHOP=marmalade\n").write("spare.env", "SPARE=gooseberry\n");
    assertEnded(spec("../7.md"), 3, "1 test failed on the default branch", "--carry");

    var run =
        Invocation.of(
            repository.folder(),
            variables,
            shell ->
                Main.run(
                    new Shell(
                        shell.environment(),
                        shell.folder(),
                        shell.out(),
                        shell.err(),
                        Optional.of(new BufferedReader(new StringReader("3\n1 2\n")))),
                    "spec",
                    "../7.md",
                    "--no-sandbox"));

    assertThat(admitted(run).contract().carry()).containsExactly("local.env", "spare.env");
    assertThat(run.out()).contains("`local.env` needed", "`spare.env` kept on your word");
    assertThat(run.out() + run.err() + model.calls().stream().map(Call::text).toList())
        .doesNotContain("marmalade", "gooseberry");
  }

  @Test
  void theServerAndEachProceduresAddressAreProvenInTheSandbox() {
    Sandboxes.real();
    onMain("src/server.js", SERVER);
    harness.put(
        "serve",
        Map.of(
            "run", "node src/server.js", "url", "http://127.0.0.1:4321/", "ready", List.of("/1")));
    criteria.put(
        "procedures",
        List.of(Map.of("path", "/9", "steps", "Read the page", "expect", "Order not found")));

    var specification =
        admitted(Invocation.of(repository.folder(), variables, "spec", "../7.md", "--format=json"));

    assertThat(specification.procedures())
        .containsExactly(
            new Specification.Procedure(
                "procedure-1", "http://127.0.0.1:4321/9", "Read the page", "Order not found"));
    assertThat(specification.contract().serve().startup()).isPositive();
  }

  @Test
  void coverageMustNameSourceFilesAndNotTheirBuiltCopies() {
    onMain("src/prices.js", ORDERS);
    harness.put("build", "cp -r src dist");
    var report = "printf 'SF:%s/%%s.js\\nDA:1,1\\nend_of_record\\n' orders prices > lcov.info";
    harness.put("coverage", Map.of("run", report.formatted("dist"), "output", "lcov.info"));
    assertEnded(spec("../7.md"), 3, "names no file under src");

    harness.put("coverage", Map.of("run", report.formatted("src"), "output", "lcov.info"));
    assertThat(spec("../7.md").out()).contains("names 2 source files");
  }

  @Test
  void anIssueOrAReviewThreadIsReadIdsContinueAndNothingIsPosted() {
    onMain("test/older.test.js", PRELUDE + "test('older [1/invariant-4]', () => {});\n");
    try (var gitHub = new FakeGitHub(scratch.resolve("github"))) {
      var hosted = gitHub.createRepository("acme/shop", Map.of("a.txt", "A\n"));
      hosted.openIssue("Missing orders", "Order 9 answers 404");
      hosted
          .comments()
          .post(1, "ann", "## gauntlet-spec\n```json\n{\"id\": \"1/behaviour-6\"}\n```");
      var pull = hosted.pullRequest().body("Fixes #1").file("b.txt", "B\n").open();
      pull.reviewComment("ann", "b.txt", 1, "Another thread");
      pull.reviewComment("ann", "b.txt", 1, "This is wrong");
      pull.reply("bob", "It should be 404");
      variables.putAll(
          Map.of("GAUNTLET_GITHUB_URL", gitHub.url().toString(), "GH_TOKEN", gitHub.userToken()));
      repository.git("remote", "add", "origin", hosted.cloneUrl().toString());

      assertThat(admitted(spec("#1")).criteria())
          .map(Specification.Clause::id)
          .containsExactly("1/behaviour-7", "1/invariant-5");

      var url = pull.urlOfLastReviewComment();
      assertThat(admitted(spec(url)).origin())
          .isEqualTo(
              new Specification.Origin(
                  "github",
                  Specification.Kind.REVIEW_COMMENT,
                  "1",
                  url,
                  url.replaceFirst(".*_r", "")));
      assertThat(model.calls().getLast().text())
          .contains("This is wrong", "It should be 404")
          .doesNotContain("Another thread");
      assertEnded(spec("99"), 2, "has no issue 99");
      assertThat(gitHub.writes()).isEmpty();
    }
  }

  @Test
  void admissionChecksEveryBindingAgainstTheBaselineWithoutAModel() {
    model.settings().keySet().forEach(variables::remove);
    assertThat(admitted(spec("--admit", "../contract.yml")).criteria()).hasSize(2);

    onMain("test/older.test.js", NEW_TEST.replace("404", "200"));
    contract(SPECIFICATION.replace("finds order 1", "finds order one"));
    assertEnded(
        spec("--admit", "../contract.yml"),
        1,
        "is not in the baseline report",
        "already carries the id 7/behaviour-1");
    assertEnded(spec("../7.md"), 3, "no model is set");
  }

  @Test
  void aBlockTooLongForACommentIsRefusedWithASplit() {
    var names =
        IntStream.range(0, 900)
            .mapToObj(number -> "\"" + number + " word".repeat(20) + "\"")
            .toList();
    contract(
        SPECIFICATION.replace(
            "\"retired\": []", "\"retired\": [{\"file\": \"test\", \"names\": " + names + "}]"));

    assertEnded(
        spec("--admit", "../contract.yml"),
        1,
        "a comment holds 65,536",
        "Part 1: 7/behaviour-1",
        "retired tests 1 to ",
        " to 900 of test");
  }

  @Test
  void badInputIsRefusedBeforeAModelIsAsked() {
    assertEnded(spec(), 2, "Give ORIGIN");
    assertEnded(spec("nowhere.md"), 2, "is not an issue's number");
    assertEnded(spec("../7.md", "--carry", "../7.md"), 2, "inside this clone");
    assertEnded(spec("../7.md", "--carry", "src"), 2, "--carry is for ignored files");
    assertEnded(spec("../7.md", "--format=sarif"), 2, "markdown or json");
    assertThat(model.calls()).isEmpty();
  }
}
