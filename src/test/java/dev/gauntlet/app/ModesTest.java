package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.report.Json;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModesTest extends AppScenario {
  private static final String TOKEN = "POST /app/installations/\\d+/access_tokens";
  private static final String READS =
      "GET /app(/installations/\\d+)?"
          + "|GET /repos/acme/shop(/pulls/1|/collaborators/writer/permission)?"
          + "|GET /acme/shop.git/info/refs|POST /acme/shop.git/git-upload-pack";
  private static final String CHECK_RUNS =
      "POST /repos/acme/shop/check-runs|PATCH /repos/acme/shop/check-runs/\\d+";

  @ParameterizedTest
  @CsvSource({"advisory, 7", "silent, 0"})
  void everyEventLeadsOnlyToWhatTheModeAllows(String mode, int runs) throws IOException {
    variables.put("GAUNTLET_MODE", mode);
    gitHub.createRepository("acme/other", Map.of("README.md", "Another.\n"));
    repository.commit("main", Map.of(SETTINGS, "drafts: true\nsilent: false\n"));
    start();

    var pull = settled(change().draft());
    for (var event :
        List.<Runnable>of(
            pull::markReady,
            () -> pull.push(Map.of(FILE, CODE + "# More.\n")),
            () -> pull.label("bug"),
            pull::close,
            pull::reopen,
            () -> pull.retarget("release"),
            () -> pull.comment(WRITER, "Thanks!"),
            () -> pull.comment(WRITER, "/gauntlet"),
            () -> pull.reviewComment(WRITER, FILE, 1, "/gauntlet"),
            () -> gitHub.deliver("ping", "{}"),
            () -> gitHub.deliver("installation", "{\"action\": \"created\"}"))) {
      event.run();
      settle();
    }

    assertThat(model.calls()).hasSize(7);
    assertThat(pull.checkRuns())
        .hasSize(runs)
        .allSatisfy(run -> assertThat(run.statuses()).containsExactly("in_progress", "completed"));
    assertThat(gitHub.writes()).hasSize(2 * runs);
    var allowed = READS + "|" + TOKEN + (runs > 0 ? "|" + CHECK_RUNS : "");
    assertThat(gitHub.requests())
        .allSatisfy(request -> {
          assertThat(request.method() + " " + request.path()).matches(allowed);
          assertThat(request.status()).isBetween(200, 201);
        });
    var json = new ObjectMapper();
    var narrowed =
        json.readTree(
            """
            {"repository_ids": [%d], "permissions": {%s
              "contents": "read", "issues": "read", "metadata": "read", "pull_requests": "read"}}
            """
                .formatted(repository.id(), runs > 0 ? "\"checks\": \"write\"," : ""));
    assertThat(gitHub.requests())
        .filteredOn(request -> request.path().endsWith("/access_tokens"))
        .singleElement()
        .satisfies(request -> assertThat(json.readTree(request.body())).isEqualTo(narrowed));
    assertThat(Json.parse(result(pull).body()).head()).isEqualTo(pull.head());
  }

  @ParameterizedTest
  @CsvSource({"GAUNTLET_WEBHOOK_SECRET, ' '", "GAUNTLET_MODE, Silent", "GAUNTLET_MODE, blocking"})
  void aBadSettingStopsTheStart(String name, String value) {
    variables.put(name, value);

    assertThatThrownBy(this::start)
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining(name);
    assertThat(data).doesNotExist();
  }
}
