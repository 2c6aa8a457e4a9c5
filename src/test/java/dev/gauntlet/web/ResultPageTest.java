package dev.gauntlet.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.app.AcceptCommentTest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.report.HostileResults;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Runs;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ResultPageTest extends PageScenario {
  @Test
  void theDetailsLinkShowsAFindingBesideItsCodeAndTheOtherRuns() {
    variables.put("GAUNTLET_PUBLIC_URL", "https://gauntlet.invalid");
    raiseABlocker();
    start();
    var pull = settled(change().title("Add <b>totals</b>").file("package-lock.json", "{}\n"));
    var first = newestRun();
    assertThat(gitHub.writes().getFirst().body())
        .contains("\"details_url\":\"https://gauntlet.invalid" + first + "\"");
    var admin = admin();
    assertThat(admin.read(first))
        .contains(
            "Add &lt;b&gt;totals",
            "Changes requested: 1 blocker",
            "Only one price counts",
            "<span><i>1</i>def total(prices):</span>",
            "<span class=\"meant\"><i>2</i>    return prices[0]</span>",
            "/acme/shop/blob/" + pull.head() + "/shop/total.py#L2",
            "excluded</span> <code>package-lock.json");

    pull.comment(WRITER, "/gauntlet audit");
    settle();
    assertThat(admin.read(newestRun())).contains("The audit", "must-fix", first);
    pull.comment(WRITER, "/gauntlet challenge");
    settle();
    assertThat(runsOn(admin.read(newestRun()))).hasSize(2);
    pull.comment(WRITER, "/gauntlet decline " + findingOn(admin.read(first)) + " One is enough");
    settle();
    assertThat(admin.read(first)).contains("Declined by writer", "One is enough");
    assertThat(admin.read("/")).contains("1 declined blocker");
  }

  @Test
  void anAcceptanceShowsItsCriteria() {
    start();
    var pull = settled(change());
    pull.comment(
        WRITER,
        AcceptCommentTest.block("Totals", AcceptCommentTest.INVARIANT.replace("Nothing", "<b>None"))
            + "/gauntlet accept");
    settle();

    assertThat(admin().read(newestRun()))
        .contains(
            "Partial: 1 of 3",
            ">unverified</span> <code>1/invariant-1</code> &lt;b&gt;None",
            "no test report",
            "0 model calls")
        .doesNotContain("Every changed file");
    assertThat(admin().read("/overview.csv")).contains("\"acme/shop\",1,0,");
  }

  @Test
  void aRetryTakesThePlaceOfItsFirstTry() {
    takeModelDown();
    start();
    settled(change());
    var detailsLink = newestRun();
    pass(Duration.ofSeconds(30));
    var second = newestRun();
    var admin = admin();
    assertThat(admin.read(detailsLink)).contains("Not reviewed", "tries again in 2 minutes");
    assertThat(admin.read("/overview.csv")).contains("\"acme/shop\",1,1,");

    raiseABlocker();
    pass(Duration.ofMinutes(2));

    for (var page : List.of(detailsLink, second, "/")) {
      assertThat(admin.read(page)).contains("Changes requested").doesNotContain("Not reviewed");
    }
    assertThat(admin.read("/overview.csv")).contains("\"acme/shop\",1,0,1,0,0,0,0,150000,");
  }

  @Test
  void aReviewHasItsPageFromItsStartAndItsCostWhenItIsCalledOff() {
    configure("routes: {default: {price: {input: 1000000, output: 1000000}}}\n");
    var gate = holdModel();
    start();
    var pull = change().open();
    awaitModelCall();
    assertThat(gitHub.writes().getFirst().body()).doesNotContain("details_url");
    assertThat(admin().read(newestRun())).contains("is under way", "http-equiv=\"refresh\"");
    pull.close();
    settle();
    gate.complete(null);
    assertThat(admin().read(newestRun())).contains("was called off").doesNotContain("http-equiv");
    var paid = sql("select tokens from spending");
    assertThat(paid).isPositive();
    assertThat(admin().read("/overview.csv"))
        .endsWith("\"acme/shop\",0,0,0,0,0,0,0,0,0,%d,%d.000000,0\r\n".formatted(paid, paid));
  }

  @Test
  void withheldSecurityTextIsForPeopleWithWriteAccess() {
    variables.put("GAUNTLET_PUBLIC_URL", "https://gauntlet.invalid");
    repository.makePublic().grant("reader", "read");
    model.answer(
        Answers.raising(
            Answers.finding("P1", "Prices can be forged", FILE, "return prices[0]")
                .put("security", true)
                .put("surface", "adjacent")));
    start();
    var summary = onlyRun(settled(change())).summary();
    var run = newestRun();
    assertThat(summary).contains("Withheld", "https://gauntlet.invalid" + run);
    stop();
    variables.remove("GAUNTLET_PUBLIC_URL");
    start();

    var id = findingOn(person(WRITER).read(run));
    assertThat(person(WRITER).read(run)).contains("Prices can be forged");
    for (var login : List.of("reader", "passer-by")) {
      var visitor = person(login);
      assertThat(visitor.read(run))
          .contains("Security details are withheld", "reviewed</span> <code>" + FILE)
          .doesNotContain("forged", "prices[0]", id);
      assertThat(visitor.read("/")).doesNotContain("forged");
      assertThat(visitor.submit(run + "/marks", "finding", id, "mark", "wrong").statusCode())
          .isEqualTo(403);
    }
  }

  @Test
  void whatWasNotPublishedOnAPublicRepositoryIsNotForPassersBy() {
    repository.makePublic();
    variables.put("GAUNTLET_MODE", "silent");
    start();
    settled(change());
    assertThat(person("passer-by").get(newestRun()).statusCode()).isEqualTo(404);
    assertThat(person(WRITER).read(newestRun())).contains("not published");
  }

  @Test
  void aMarkHoldsAcrossPushesAndCountsOnceInTheOverview() {
    raiseABlocker();
    start();
    var pull = settled(change());
    var writer = person(WRITER);
    var run = newestRun();
    var id = findingOn(writer.read(run));
    assertThat(Visitor.location(writer.submit(run + "/marks", "finding", id, "mark", "useful")))
        .isEqualTo(run + "#" + id);
    assertThat(writer.submit(run + "/marks", "finding", "f-none", "mark", "useful").body())
        .contains("no such finding");
    assertThat(writer.submit(run + "/marks", "finding", id, "mark", "great").body())
        .contains("must be one of useful, wrong");

    model.answer(Answers.raising());
    pull.push(Map.of(FILE, "def total(prices):\n    return sum(prices)\n"));
    settle();
    assertThat(writer.read(newestRun())).contains("marked useful by writer");
    assertThat(writer.read("/overview.csv")).contains("\r\n\"acme/shop\",2,0,1,1,0,1,0,");
    assertThat(writer.read("/overview")).contains("2030-05-06: 1 fixed or useful");

    writer.submit(run + "/marks", "finding", id, "mark", "");
    assertThat(writer.read(run)).doesNotContain("marked");
    pass(Duration.ofDays(7));
    assertThat(admin().read("/overview?days=7")).contains("No run has a result");
    assertThat(admin().get("/overview?days=0").body()).contains("from 1 to 366");
  }

  @Test
  void hostileTextStaysTextAndTheListIsPaged() {
    start();
    stop();
    try (var database = new Database(data)) {
      var reviews = new Reviews(database);
      var runs = new Runs(database);
      for (var number = 1; number <= 60; number++) {
        var subject = new Reviews.Subject(7, "-acme/shop", number, "a".repeat(40), "main");
        var key = reviews.begin("review", subject, 0, Optional.empty(), Instant.EPOCH).key();
        runs.begin(key, "review", subject, "<script>", Instant.parse("2030-05-06T00:00:00Z"));
        reviews.saveResult(key, new HostileResults(number, 1_000).result(3, 3), List.of());
        reviews.finish(key, Instant.parse("2030-05-06T00:00:00Z"));
      }
    }
    start();
    var admin = admin();
    var newer = admin.read("/");
    var older = admin.read("/?before=" + Visitor.found("before&#x3D;(\\d+)", newer).getFirst());
    assertThat(runsOn(newer)).hasSize(50).doesNotContainAnyElementsOf(runsOn(older));
    assertThat(runsOn(older)).hasSize(10);
    assertThat(older).doesNotContain("Older reviews");
    for (var run : runsOn(newer)) {
      var page = admin.read(run);
      assertThat(page).doesNotContain("<script", "<img", "<!--", "\u202e", "\0");
      assertThat(Visitor.found("(<details>)", page))
          .hasSameSizeAs(Visitor.found("(</details>)", page));
      assertThat(Visitor.found("href=\"([^\"]*)", page))
          .allMatch(link ->
              link.matches("#.*|/[a-z].*|/|(?s)#.*")
                  || link.startsWith(gitHub.url() + "/-acme/shop/"));
    }
    assertThat(admin.read("/overview.csv")).contains("\r\n\"'-acme/shop\",60,");
  }
}
