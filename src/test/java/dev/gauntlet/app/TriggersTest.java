package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.result.Coverage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TriggersTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void aForkIsReviewedAtItsHead() {
    raiseABlocker();

    var pull = change().fromFork().author("stranger").open();

    var run = onlyRun(pull);
    assertThat(run.name()).isEqualTo("Gauntlet");
    assertThat(run.headSha()).isEqualTo(pull.head());
    assertThat(run.conclusion()).isEqualTo("neutral");
    assertThat(run.title()).startsWith("Changes requested").contains("Only one price counts");
    assertThat(run.summary()).contains("/acme/shop/blob/" + pull.head() + "/" + FILE);
  }

  @Test
  void theNameShowsAnotherBase() {
    var run = onlyRun(change().into("release/1.x").open());

    assertThat(run.name()).isEqualTo("Gauntlet (into release/1.x)");
    assertThat(run.conclusion()).isEqualTo("success");
  }

  @Test
  void aLongHistoryOnABaseThatHasMovedIsComparedFromTheMergeBase() {
    var fork = repository.commit("main", Map.of("a.txt", "A\n"));
    IntStream.range(0, 80)
        .forEach(i -> repository.commit("topic", Map.of(FILE, CODE + "# " + i + "\n")));
    repository.commit("main", Map.of("later.py", "later = 1\n"));

    var result = saved(repository.pullRequest().head("topic").body(null).open());

    assertThat(result.base()).isEqualTo(fork);
    assertThat(result.coverage()).extracting(Coverage::path).containsExactly(FILE);
  }

  @Test
  void aCommentSetsNothing() {
    var pull = settled(change().title("🧤 \u001b[31m").draft());

    pull.comment(WRITER, "/gauntlet --model=openai:other GAUNTLET_MODE=silent");

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls()).extracting(call -> call.model()).containsExactly("fake");
  }

  @Test
  void aDraftWaitsUntilItIsReady() {
    var pull = settled(change().draft());
    assertThat(pull.checkRuns()).isEmpty();

    pull.markReady();

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void onlyAWriterCanAsk() {
    repository.commit("main", Map.of(SETTINGS, "auto: false\n"));
    repository
        .makePublic()
        .grant("reader", "read")
        .grant("helper", "triage")
        .grant("ci[bot]", "write");
    var pull = change().open();
    for (var login : List.of("reader", "helper", "stranger", "ci[bot]")) {
      pull.comment(login, "/gauntlet");
      settle();
    }
    pull.reviewComment("stranger", FILE, 1, "/gauntlet");
    pull.comment(WRITER, "> /gauntlet\n\nWhat does this do?");
    settle();
    assertThat(gitHub.writes()).isEmpty();
    assertThat(model.calls()).isEmpty();

    pull.comment(WRITER, "/gauntlet rounding of cents");

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls().getFirst().text()).contains("rounding of cents");
  }

  @Test
  void aCommandOnAPlainIssueIsIgnored() throws IOException {
    var comment = settled(change().draft()).comment(WRITER, "Hello");
    var payload = new ObjectMapper().readTree(comment.body());
    payload.withObject("/comment").put("body", "/gauntlet");
    payload
        .withObject("/issue")
        .put("number", repository.openIssue("A bug", null))
        .remove("pull_request");

    assertThat(gitHub.deliver("issue_comment", payload.toString()).status()).isEqualTo(200);
  }

  @Test
  void duplicatesAndEventsAtOnceGiveOneRun() {
    var gate = holdModel();
    var pull = change().open();
    var opened = pull.lastDelivery();
    var body = new String(opened.body(), UTF_8);
    IntStream.range(0, 4).parallel().forEach(_ -> gitHub.deliver("pull_request", body));
    assertThat(opened.resend().status()).isEqualTo(202);
    pull.markReady();
    gate.complete(null);
    settle();
    opened.resend();

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls()).hasSize(1);
  }

  @Test
  void aCommentThatArrivesTwiceCountsOnce() {
    var pull = settled(change().draft());
    var comment = pull.comment(WRITER, "/gauntlet");
    settle();

    gitHub.deliver("issue_comment", new String(comment.body(), UTF_8));

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }
}
