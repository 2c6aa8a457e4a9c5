package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Verdict;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A repository's own {@code silent}, on an App in advisory mode. */
class SilenceTest extends AppScenario {
  private static final Map<String, String> SILENT = Map.of(SETTINGS, "silent: true\n");
  private static final String CONTENTS = ".*/contents/.*";

  @BeforeEach
  void startTheApp() {
    start();
  }

  @Test
  void theDefaultBranchBindsEveryBaseAndOutlastsABrokenFile() {
    repository.commit("release", Map.of(SETTINGS, "silent: false\n"));
    repository.commit("main", SILENT);
    assertUnpublished(settled(change().into("release")), Verdict.APPROVE);

    repository.commit("main", Map.of(SETTINGS, "{"));

    assertUnpublished(settled(change()), Verdict.INCOMPLETE);
  }

  @Test
  void aBrokenFileThatMentionsItIsSilent() {
    repository.commit("main", Map.of(SETTINGS, "silent: [\n"));

    assertUnpublished(settled(change()), Verdict.INCOMPLETE);
  }

  @Test
  void aPullRequestCannotEndIt() {
    repository.commit("main", SILENT);

    assertUnpublished(settled(change().file(SETTINGS, "silent: false\n")), Verdict.APPROVE);
  }

  @Test
  void aPullRequestCannotSilenceItsOwnReview() {
    var pull = change().file(SETTINGS, "silent: true\n").open();

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void theLastGoodValueHoldsWhileTheFileIsOutOfReach() {
    repository.commit("main", SILENT);
    settled(change());
    failGit(Integer.MAX_VALUE);
    gitHub.fail("GET", CONTENTS, 500, Integer.MAX_VALUE);

    assertUnpublished(settled(change()), Verdict.INCOMPLETE);
  }

  @Test
  void aBranchThatWasNeverReadIsWaitedFor() {
    repository.commit("release", SILENT);
    settled(change().draft());
    failGit(4);
    gitHub.fail("GET", CONTENTS, 500, 1);

    assertUnpublished(settled(change().into("release")), Verdict.APPROVE);
  }

  @Test
  void withoutGitItIsReadThroughTheApi() {
    repository.commit("main", SILENT);
    failGit(Integer.MAX_VALUE);

    assertUnpublished(settled(change()), Verdict.INCOMPLETE);
  }

  private void failGit(int times) {
    gitHub.fail("GET", ".*/info/refs", 500, times);
  }

  private void assertUnpublished(FakePullRequest pull, Verdict verdict) {
    assertThat(gitHub.writes()).isEmpty();
    assertThat(Json.parse(result(pull).body()).verdict()).isEqualTo(verdict);
  }
}
