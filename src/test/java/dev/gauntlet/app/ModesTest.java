package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Finding;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModesTest extends AppScenario {
  private static final String TOKEN = "POST /app/installations/\\d+/access_tokens";
  private static final String READS =
      "GET /app(/installations/\\d+)?|GET"
          + " /repos/acme/shop(/pulls/1(/comments)?|/issues/1/comments|/collaborators/(writer|author)/permission)?|GET"
          + " /repos/acme/shop/(commits/\\w+/(check-runs|status)|actions/runs(/\\d+/artifacts)?)|GET"
          + " /repos/acme/shop/actions/artifacts/\\d+/zip|GET /artifact-storage/.*|GET"
          + " /acme/shop.git/info/refs|POST /acme/shop.git/git-upload-pack|POST /api/graphql";
  private static final String CHECK_RUNS =
      "POST /repos/acme/shop/check-runs|PATCH /repos/acme/shop/check-runs/\\d+";

  @ParameterizedTest
  @CsvSource({"advisory, 12", "silent, 0"})
  void everyEventLeadsOnlyToWhatTheModeAllows(String mode, int runs) throws IOException {
    variables.put("GAUNTLET_MODE", mode);
    gitHub.createRepository("acme/other", Map.of("README.md", "Another.\n"));
    repository.commit("main", Map.of(SETTINGS, "drafts: true\nsilent: false\nannotations: true\n"));
    raiseABlocker();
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
            () -> pull.reply(WRITER, "/gauntlet full"),
            () -> pull.checkRuns().stream().findFirst().ifPresent(run -> pull.rerun(WRITER, run)),
            () ->
                pull.checkRuns().stream()
                    .findFirst()
                    .ifPresent(run -> pull.press(WRITER, run, "Full review")),
            () -> pull.rerunAll(WRITER),
            () ->
                pull.comment(
                    WRITER, "/gauntlet decline " + saved(pull).findings().getFirst().findingId()),
            () -> pull.comment(WRITER, "/gauntlet decline nothing"),
            () ->
                repository
                    .ci()
                    .start(pull.head(), "test")
                    .upload("reports", Map.of("junit.xml", "<testsuite/>"))
                    .complete("success"),
            () -> repository.ci().status(pull.head(), "deploy", "success"),
            () -> pass(Duration.ofSeconds(30)),
            () ->
                repository
                    .comments()
                    .post(1, WRITER, "Soon.")
                    .edit(WRITER, AcceptCommentTest.block("Shop", AcceptCommentTest.INVARIANT)),
            () -> pull.comment(WRITER, "/gauntlet accept"),
            repository::suspend,
            repository::unsuspend,
            () -> gitHub.deliver("ping", "{}"),
            () -> gitHub.deliver("installation", "{\"action\": \"created\"}"))) {
      pass(Duration.ofSeconds(1));
      event.run();
      settle();
    }

    assertThat(saved(pull).findings())
        .extracting(Finding::state)
        .containsExactly(Finding.State.DECLINED);
    assertThat(pull.checkRuns())
        .hasSize(runs)
        .allSatisfy(run -> assertThat(run.statuses()).containsExactly("in_progress", "completed"));
    // Each run is created, annotated and completed, and each decline amends one, as does CI. The
    // acceptance has no annotation.
    assertThat(gitHub.writes()).hasSize(runs > 0 ? 3 * runs + 2 : 0);
    var allowed = READS + "|" + TOKEN + (runs > 0 ? "|" + CHECK_RUNS : "");
    assertThat(gitHub.requests())
        .allSatisfy(request -> {
          assertThat(request.method() + " " + request.path()).matches(allowed);
          assertThat(request.status()).isIn(200, 201, 302);
        });
    var json = new ObjectMapper();
    var narrowed =
        json.readTree(
            """
            {"repository_ids": [%d], "permissions": {"checks": "%s", "actions": "read", "deployments": "read", "statuses": "read",
              "contents": "read", "issues": "read", "metadata": "read", "pull_requests": "read"}}
            """
                .formatted(repository.id(), runs > 0 ? "write" : "read"));
    assertThat(gitHub.requests())
        .filteredOn(request -> request.path().endsWith("/access_tokens"))
        .singleElement()
        .satisfies(request -> assertThat(json.readTree(request.body())).isEqualTo(narrowed));
    assertThat(Json.parse(result(pull).body()).head()).isEqualTo(pull.head());

    var writes = gitHub.writes();
    repository.removeFromInstallation();
    repository.uninstall();
    settle();
    assertThat(gitHub.writes()).isEqualTo(writes);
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
