package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.github.NewPullRequest;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class AcceptCommentTest extends AppScenario {
  public static final String INVARIANT =
      """
      {"id": "1/invariant-1", "class": "invariant", "text": "Nothing | costs nothing", "binds": {"file": "shop", "name": "empty"}}\
      """;
  private static final String BEHAVIOUR =
      """
      {"id": "1/behaviour-1", "class": "behaviour", "text": "Prices add up", "edge": {"address": "total", "witness": null}}\
      """;
  private static final String EMPTY = "<testcase classname='shop' name='empty'/>";
  private static final String ADDS = "<testcase classname='shop' name='adds [1/behaviour-1]'/>";
  private static final String VERIFIED = "Verified: 3 of 3 mandatory criteria pass";
  private static final String UNUSABLE = "Blocked: no specification to judge by";

  private String base;

  public static String block(String title, String criteria) {
    return """
    ## gauntlet-spec

    ```json
    {"origin": {"tracker": "github", "kind": "ticket", "ref": "1", "url": "https://example.test/1"},
     "title": "%s",
     "contract": {"sourcePaths": ["shop/"], "carry": [],
       "acceptance": {"run": "(echo '<testsuite>'; cat tests/*.sh | sh; echo '</testsuite>') > report.xml", "output": "report.xml", "pattern": "tests/**"}},
     "criteria": [%s]}
    ```
    """
        .formatted(title, criteria)
        .replace("\n", "\r\n");
  }

  @BeforeEach
  void openTheIssue() {
    base = repository.commit("main", Map.of("tests/old.sh", "echo \"" + EMPTY + "\"\n"));
    repository.openIssue("Totals", "Add the prices up.");
  }

  @Test
  void withoutASpecificationNothingIsAskedOrShownUntilSomeoneAsks() {
    start();
    var pull = settled(change());
    assertThat(onlyRun(pull).name()).isEqualTo("Gauntlet");
    assertThat(gitHub.requests()).noneMatch(request -> request.path().contains("/issues/"));

    pull.comment("stranger", block("Mine", INVARIANT));
    pull.push(Map.of(FILE, CODE + "# More.\n"));
    settle();
    assertThat(runs(pull)).isEmpty();

    pull.comment(WRITER, "/gauntlet accept");
    assertThat(last(pull).conclusion()).isEqualTo("neutral");
    assertThat(last(pull).summary())
        .contains(
            "No specification is posted",
            "`gauntlet spec`",
            "write access: the comment by stranger");
  }

  @Test
  void eachReviewedHeadIsJudgedAndLaterCiUpdatesTheTable() {
    specify(INVARIANT);
    ci(base, EMPTY);
    raiseABlocker();
    start();
    var pull = settled(closing());
    assertThat(last(pull).title()).isEqualTo("Partial: 1 of 3 mandatory criteria pass");
    assertThat(last(pull).summary())
        .contains(
            "| `1/invariant-1` | Nothing ¦ costs nothing | unverified | CI has left no test"
                + " report");
    assertThat(acceptance(pull).verdict()).isEqualTo(Verdict.INCOMPLETE);
    var calls = model.calls().size();

    var slow = repository.ci().start(pull.head(), "slow");
    ci(pull.head(), EMPTY);
    gathered();
    assertThat(last(pull).summary()).contains("CI has not finished");
    slow.upload("reports", Map.of("junit.xml", "<testsuite>" + EMPTY + "</testsuite>"))
        .complete("success");
    gathered();

    assertThat(runs(pull))
        .singleElement()
        .satisfies(run -> {
          assertThat(run.title()).isEqualTo(VERIFIED);
          assertThat(run.conclusion()).isEqualTo("success");
          assertThat(run.summary()).contains("1 of 1 test pass");
        });
    assertThat(model.calls()).hasSize(calls);
    assertThat(acceptance(pull).verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);

    pull.comment(WRITER, "/gauntlet decline nothing");
    assertThat(saved(pull).notices()).singleElement().asString().startsWith("Could not decline");
    pull.comment(WRITER, "/gauntlet");
    assertThat(runs(pull)).hasSize(1);
    pull.rerun(WRITER, last(pull));
    assertThat(runs(pull)).hasSize(2);

    pull.push(Map.of(FILE, CODE + "# More.\n"));
    ci(pull.head(), EMPTY.replace("/>", "><failure message='it costs 5'/></testcase>"));
    gathered();
    assertThat(runs(pull)).hasSize(3);
    assertThat(last(pull).title()).startsWith("Exhausted");
    assertThat(last(pull).summary()).contains("| **fail** |", "it costs 5");
    assertThat(acceptance(pull).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
  }

  @ParameterizedTest
  @CsvSource({
    ".github/workflows/ci.yml, empty, so it decides what CI reports",
    "tests/old.sh, empty, so a pass in CI is not trusted",
    "notes.txt, other, CI may run other tests"
  })
  void whatCiCannotShowIsUnverified(String edited, String reported, String reason) {
    specify(INVARIANT);
    var pull = closing().file(edited, "# Changed.\n").open();
    List.of(base, pull.head()).forEach(commit -> ci(commit, EMPTY.replace("empty", reported)));
    start();
    pull.comment(WRITER, "/gauntlet accept");

    assertThat(last(pull).title()).startsWith("Partial");
    assertThat(acceptance(pull).acceptance().criteria().getFirst().evidence().getLast())
        .contains(reason);
  }

  @Test
  void ciCannotShowThatANewTestWasRed() {
    specify(BEHAVIOUR + "," + INVARIANT);
    var pull = closing().file("tests/new.sh", "# New.\n").open();
    ci(base, EMPTY);
    ci(pull.head(), EMPTY + ADDS);
    start();
    pull.comment(WRITER, "/gauntlet accept");

    assertThat(last(pull).title()).isEqualTo("Partial: 2 of 3 mandatory criteria pass");
    assertThat(last(pull).summary()).contains("not known to fail there");
  }

  @Test
  void theRunnerShowsIt() {

    Sandboxes.real();
    variables.put("PATH", System.getenv("PATH"));
    configure("runner:\n  repositories: [acme/shop]\n");
    specify(BEHAVIOUR + "," + INVARIANT);
    start();
    var test =
        "test -f %s && echo \"%s\" || echo \"%s\"\n"
            .formatted(FILE, ADDS, ADDS.replace("/>", "><failure/></testcase>"));
    var pull = settled(closing().file("tests/new.sh", test));
    assertThat(last(pull).title()).isEqualTo(VERIFIED);
    assertThat(last(pull).summary()).contains("fails on the code of");

    pull.comment(
        WRITER,
        block("Carrying", INVARIANT).replace("\"carry\": []", "\"carry\": [\".env\"]")
            + "\n/gauntlet accept");
    assertThat(last(pull).title()).startsWith("Blocked");
    assertThat(last(pull).summary()).contains("only the command line can supply");
  }

  @Test
  void onlyTheNewestOfAWriterCounts() {
    specify(INVARIANT.replace("Nothing", "Oldest"));
    repository.grant("helper[bot]", "write").grant("helper", "write");
    var pull = closing().open();
    var newest = repository.comments().post(pull.number(), WRITER, block("Second", INVARIANT));
    for (var i = 0; i < 101; i++) {
      repository
          .comments()
          .post(1, i % 2 == 0 ? "stranger" : "helper[bot]", block("Theirs", BEHAVIOUR));
    }
    start();
    assertThat(asked(pull).summary())
        .contains("costs nothing", "by writer on `#2`", "98 more")
        .doesNotContain("Oldest", "Prices add up");
    assertThat(gitHub.requests()).noneMatch(request -> request.path().contains("graphql"));

    newest.edit("helper", block("Second", INVARIANT.replace("Nothing", "Edited")));
    assertThat(asked(pull).summary()).contains("Edited");

    gitHub.fail("POST", "/api/graphql", 502, 1);
    assertUnusable(pull, "not known by whom");
    for (var editor : Arrays.asList("stranger", "helper[bot]", null)) {
      newest.edit(editor, block("Second", INVARIANT));
      assertUnusable(pull, "not a person with write access");
    }
    newest.edit(WRITER, block("Second", "{"));
    assertUnusable(pull, "its JSON is broken");
  }

  @Test
  void commentsOutOfReachAreAskedForAgain() {
    specify(INVARIANT);
    gitHub.fail("GET", ".*/issues/1/comments", 502, 2);
    start();
    var pull = settled(change().body("Fixes #1, fixes #99"));
    assertThat(onlyRun(pull).name()).isEqualTo("Gauntlet");

    pass(Duration.ofMinutes(1));
    pass(Duration.ofMinutes(2));
    assertThat(last(pull).title()).startsWith("Partial");
  }

  private void assertUnusable(FakePullRequest pull, String cause) {
    var run = asked(pull);
    assertThat(run.title()).isEqualTo(UNUSABLE);
    assertThat(run.summary()).contains(cause, "post it again").doesNotContain("Oldest");
  }

  private CheckRun asked(FakePullRequest pull) {
    pull.comment(WRITER, "/gauntlet accept");
    return last(pull);
  }

  private void specify(String criteria) {
    repository.comments().post(1, WRITER, block("Totals", criteria));
  }

  private NewPullRequest closing() {
    return change().body("Closes #1");
  }

  private void ci(String commit, String tests) {
    repository
        .ci()
        .start(commit, "test")
        .upload("reports", Map.of("junit.xml", "<testsuite>" + tests + "</testsuite>"))
        .complete("success");
  }

  private List<CheckRun> runs(FakePullRequest pull) {
    settle();
    return pull.checkRuns().stream().filter(run -> run.name().equals("Gauntlet accept")).toList();
  }

  private CheckRun last(FakePullRequest pull) {
    return runs(pull).getLast();
  }

  private Result acceptance(FakePullRequest pull) {
    var route = address("/api/repos/acme/shop/pulls/" + pull.number() + "/result?acceptance");
    return Json.parse(
        send(HttpRequest.newBuilder(route).header("Authorization", "Bearer " + ADMIN_TOKEN))
            .body());
  }
}
