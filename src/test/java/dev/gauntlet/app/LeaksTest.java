package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.FakeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LeaksTest extends AppScenario {
  @Test
  void noSecretOrTokenIsKeptOrPassedOn() throws IOException {
    start();
    var pull =
        settled(
            change()
                .title("Use " + LEAKED_KEY)
                .body(LEAKED_KEY)
                .file("deploy.sh", "TOKEN=" + LEAKED_KEY + "\n"));
    pull.comment(WRITER, "/gauntlet is " + LEAKED_KEY + " safe?");
    settle();
    repository.commit("main", Map.of(SETTINGS, "depth: " + LEAKED_KEY + "\n"));
    pull.comment(WRITER, "/gauntlet");
    settle();

    assertThat(pull.checkRuns())
        .extracting(run -> run.title().split(":", 2)[0])
        .containsExactly("Changes requested", "Changes requested", "Not reviewed");
    assertThat(gitHub.writes()).noneMatch(write -> write.body().contains(LEAKED_KEY));
    assertThat(model.calls()).isNotEmpty().noneMatch(call -> call.text().contains(LEAKED_KEY));
    var gitLogin = Base64.getEncoder().encodeToString("x-access-token:".getBytes(UTF_8));
    try (var files = Files.walk(data)) {
      // The mirror holds the change itself, but compressed.
      assertThat(files.filter(Files::isRegularFile))
          .contains(data.resolve("gauntlet.db"))
          .allSatisfy(file ->
              assertThat(Files.readString(file, ISO_8859_1))
                  .doesNotContain(
                      LEAKED_KEY, "ghs_", gitLogin, "PRIVATE KEY", FakeModel.KEY, ADMIN_TOKEN));
    }
  }
}
