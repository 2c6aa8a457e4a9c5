package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.result.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ButtonsTest extends AppScenario {
  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void eachButtonWorksForAWriterAlone() {
    var pull = change().fromFork().open();
    var run = onlyRun(pull);
    var panel = saved(pull).scope().agents().size();

    pull.rerun("stranger", run);
    pull.rerunAll("stranger");
    pull.press("stranger", run, "Full review");
    onlyRun(pull);

    pull.rerun(WRITER, run).resend();
    settle();
    pull.rerunAll(WRITER);
    assertThat(saved(pull).scope().agents()).hasSize(panel);
    pull.press(WRITER, run, "Full review");

    assertThat(saved(pull).scope().agents()).hasSizeGreaterThan(panel);
    assertThat(pull.checkRuns()).hasSize(4).allMatch(each -> "success".equals(each.conclusion()));
  }

  @Test
  void twoPullRequestsWithOneHeadKeepTheirOwnResults() {
    raiseABlocker();
    var first = settled(change());
    var second = settled(repository.pullRequest().head(first.head()).into("release"));

    second.comment(WRITER, "/gauntlet decline " + saved(second).findings().getFirst().findingId());

    assertThat(saved(first).verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(saved(second).verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(first.checkRuns())
        .satisfiesExactly(
            run -> assertThat(run.summary()).contains("/pull/1").doesNotContain("/pull/2"),
            run -> assertThat(run.summary()).contains("/pull/2").doesNotContain("/pull/1"));

    first.rerun(WRITER, first.checkRuns().getLast());
    settle();
    assertThat(first.checkRuns())
        .hasSize(3)
        .last()
        .extracting(CheckRun::name)
        .isEqualTo("Gauntlet (into release)");

    first.rerunAll(WRITER);
    settle();
    assertThat(first.checkRuns()).hasSize(5);
  }
}
