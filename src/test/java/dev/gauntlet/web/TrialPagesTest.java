package dev.gauntlet.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Finding;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrialPagesTest extends PageScenario {
  private HttpResponse<String> ask(Visitor admin, String which, int count) {
    return admin.submit(
        "/trials",
        "repository",
        String.valueOf(repository.id()),
        "which",
        which,
        "count",
        String.valueOf(count));
  }

  private String estimated(Visitor admin, String which, int count) {
    var trial = Visitor.location(ask(admin, which, count));
    settle();
    return trial;
  }

  @Test
  void theLastMergedAreEstimatedAndThenReviewedWithNothingPublished() {
    configure("defaults: {auto: false}\nroutes: {default: {price: {input: 1000, output: 1000}}}\n");
    raiseABlocker();
    start();
    repository.pullRequest().title("The oldest").file("old.py", "x = 1\n").open().merge();
    var merged = change().title("Add totals").open();
    merged.merge();
    repository.pullRequest().title("Abandoned").file("a.py", "x = 1\n").open().close();
    repository.pullRequest().title("Still open").file("b.py", "x = 1\n").open();
    var admin = admin();
    assertThat(admin.read("/trials")).contains(">acme/shop</option>");

    var trial = estimated(admin, "merged", 1);
    assertThat(admin.read(trial))
        .containsPattern("About [1-9][\\d,]+ input tokens, costing \\d")
        .contains("Add totals", "1 file", "Review 1 pull request")
        .doesNotContain("The oldest", "Abandoned", "Still open");
    assertThat(model.calls()).isEmpty();

    admin.submit(trial + "/queue");
    admin.submit(trial + "/queue");
    settle();
    assertThat(runsOn(admin.read("/"))).hasSize(1).isEqualTo(runsOn(admin.read(trial)));
    assertThat(admin.read(newestRun())).contains("Only one price counts", "not published");
    assertThat(gitHub.writes()).isEmpty();
    assertThat(result(merged).statusCode()).isEqualTo(404);
    assertThat(sql("select tokens from spending")).isPositive();

    admin.submit(
        newestRun() + "/marks", "finding", findingOn(admin.read(newestRun())), "mark", "wrong");
    assertThat(admin.read("/overview.csv?kind=trials")).contains("\"acme/shop\",1,0,1,0,0,0,1,");
    assertThat(admin.read("/overview.csv?kind=reviews")).doesNotContain("acme/shop");
  }

  @Test
  void aTrialIsNeitherTheReviewOfAHeadNorItsHistory() {
    raiseABlocker();
    start();
    var pull = settled(change().draft());
    var admin = admin();
    var trial = estimated(admin, "open", 5);
    assertThat(admin.read(trial)).contains("To see a cost");
    admin.submit(trial + "/queue");
    settle();
    assertThat(admin.read(trial)).contains("Changes requested");
    assertThat(pull.checkRuns()).isEmpty();

    pull.markReady();
    assertThat(saved(pull).findings())
        .singleElement()
        .extracting(Finding::state)
        .isEqualTo(Finding.State.NEW);
    assertThat(onlyRun(pull).title()).startsWith("Changes requested");
  }

  @Test
  void aQueuedTrialOutlivesARestartAndYieldsToAPush() {
    var gate = holdModel();
    start();
    var pull = settled(change().draft());
    var admin = admin();
    var trial = estimated(admin, "open", 5);
    admin.submit(trial + "/queue");
    awaitModelCall();
    assertThat(admin.read(trial)).contains("Queued or under way", "http-equiv=\"refresh\"");
    stop();
    start();
    pull.push(Map.of("more.py", "x = 1\n"));
    await(() -> model.calls().stream().anyMatch(call -> Answers.files(call).contains("more.py")));
    gate.complete(null);
    settle();
    assertThat(admin.read(trial)).contains("No findings in 2 files").doesNotContain("http-equiv");
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void aTrialIsDeletedWithItsInstallation() {
    raiseABlocker();
    start();
    settled(change().draft());
    var admin = admin();
    var trial = estimated(admin, "open", 5);
    admin.submit(trial + "/queue");
    settle();
    var run = newestRun();
    repository.uninstall();
    settle();
    assertThat(admin.get(trial).statusCode()).isEqualTo(404);
    assertThat(admin.get(run).statusCode()).isEqualTo(404);
    assertThat(sql("select count(*) from findings")).isZero();
  }

  @Test
  void aSpentBudgetHoldsForATrial() {
    configure("limits: {dailyTokens: 100}\n");
    start();
    settled(change().draft());
    var admin = admin();
    var trial = estimated(admin, "open", 5);
    assertThat(admin.read(trial)).contains("more than a day's budget");
    admin.submit(trial + "/queue");
    settle();
    assertThat(model.calls()).isEmpty();
    assertThat(admin.read("/overview.csv")).contains("\"acme/shop\",1,1,");
  }

  @Test
  void whatCannotBeTriedSaysWhy() {
    var unserved = gitHub.createRepository("other/thing", Map.of("README.md", "A thing.\n"));
    repository.commit("main", Map.of(SETTINGS, "silent: true\ndepht: full\n"));
    start();
    var admin = admin();
    assertThat(admin.read("/trials")).doesNotContain("other/thing");
    assertThat(
            admin
                .submit(
                    "/trials",
                    "repository",
                    String.valueOf(unserved.id()),
                    "which",
                    "open",
                    "count",
                    "1")
                .body())
        .contains("does not serve its account");
    assertThat(ask(admin, "merged", 5).body()).contains("has no merged pull request");
    assertThat(ask(admin, "open", 51).body()).contains("from 1 to 50");
    settled(change());
    assertThat(admin.read(estimated(admin, "open", 5))).contains("depht").doesNotContain("/queue");
  }
}
