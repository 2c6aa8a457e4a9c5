package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.checks.sandbox.Sandboxes;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunnerTest extends AppScenario {
  @Test
  void runsOnlyWhereTheOperatorSaysAndADeclineOutlastsAPush() {
    Sandboxes.real();
    var files = Map.of(SETTINGS, "checks: {test: sh test.sh}", "test.sh", "true\n");
    var named = gitHub.createRepository("acme/web", files).grant(WRITER, "write");
    var other = gitHub.createRepository("acme/api", files);
    configure("runner: {repositories: acme/web}\n");
    start();

    assertThat(onlyRun(settled(other.pullRequest().file("test.sh", "false\n"))).conclusion())
        .isEqualTo("success");
    var pull = settled(named.pullRequest().file("test.sh", "false\n"));
    assertThat(onlyRun(pull).title()).contains("The change breaks");

    var id = onlyRun(pull).summary().replaceFirst("(?s).*?`(f-\\w+)`.*", "$1");
    pull.comment(WRITER, "/gauntlet decline " + id + " on purpose");
    settle();
    pull.push(Map.of("test.sh", "echo still; false\n"));
    settle();

    assertThat(pull.checkRuns().getLast().summary()).contains("Declined by", "on purpose");
    assertThat(pull.checkRuns().getLast().conclusion()).isEqualTo("success");
  }
}
