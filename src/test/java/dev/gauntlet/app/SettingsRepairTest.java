package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsRepairTest extends AppScenario {
  @Test
  void aPullRequestThatRepairsTheFileIsToldSo() {
    repository = gitHub.createRepository("acme/broken", Map.of(SETTINGS, "ignor: a/"));
    start();

    var run = onlyRun(settled(change().file(SETTINGS, "ignore: a/")));

    assertThat(run.title()).contains("Not reviewed", "This change repairs the settings");
    assertThat(model.calls()).isEmpty();
  }
}
