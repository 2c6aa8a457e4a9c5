package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AuditCommentTest extends AppScenario {
  private CheckRun after(FakePullRequest pull, String comment) {
    pull.comment(WRITER, comment);
    settle();
    return pull.checkRuns().getLast();
  }

  @Test
  void aPunchListIsTriagedAndHuntedByComment() {
    start();
    var pull = settled(change());
    model.answer(
        Answers.raising(
            Answers.finding("P1", "Only one price counts", FILE, "return prices[0]"),
            Answers.finding("P3", "Prefer sum", FILE, "return prices[0]")));

    var first = after(pull, "/gauntlet audit no hunt");

    assertThat(first.name()).isEqualTo("Gauntlet audit");
    assertThat(first.title()).startsWith("1 finding: 1 must-fix");
    assertThat(first.summary())
        .contains(
            "Prefer sum", "\nPhase 4 decision: opted out up front\n", "`/gauntlet audit hunt`");

    var id =
        Pattern.compile("a-\\p{XDigit}{5}")
            .matcher(first.summary())
            .results()
            .findFirst()
            .orElseThrow()
            .group();
    assertThat(after(pull, "/gauntlet decline " + id + " Meant so").summary())
        .contains(
            "Phase 4 decision: opted out up front",
            "ready for human review, with 1 declined finding (1 must-fix)");

    model.answer(Answers.raising());
    var last = after(pull, "/gauntlet audit hunt");
    assertThat(last.title()).startsWith("No open findings; 1 declined must-fix finding");
    assertThat(last.summary()).contains("Phase 4 decision: ran (user request)");
  }

  @Test
  void whatWasRuledOutGivesNoWithheldConcernAway() {
    repository.makePublic();
    start();
    var pull = settled(change());
    model.answer(call -> {
      var hole =
          Answers.finding("P2", "Anyone may total", FILE, "return prices[0]")
              .put("security", true)
              .put("surface", "adjacent");
      var reading = Answers.reading(Answers.files(call), hole);
      reading
          .putArray("observations")
          .addObject()
          .put("subject", "The login")
          .put("seen", "Only the total lacks one");
      return Reply.json(reading);
    });

    assertThat(after(pull, "/gauntlet audit").summary())
        .contains("Withheld")
        .doesNotContain("Anyone may", "lacks one", "load-bearing");
  }
}
