package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Server;
import dev.gauntlet.fake.ScratchPostgres;
import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several installations on one node, and several nodes on one database. */
class SharingTest extends AppScenario {
  @Test
  void aQuietInstallationGoesBeforeTheBacklogOfABusyOne() {
    configure("{accounts: ['*'], server: {concurrency: 2}}");
    var answers = new Semaphore(0);
    model.answer(call -> {
      answers.acquireUninterruptibly();
      return Answers.raising().apply(call);
    });
    start();
    var busy =
        IntStream.range(0, 4)
            .mapToObj(i -> repository.pullRequest().file(FILE, CODE + "n = " + i + "\n").open())
            .toList();
    await(() -> model.calls().size() == 2);
    var quiet =
        gitHub
            .createRepository("other/shop", Map.of("a", ""))
            .pullRequest()
            .file(FILE, CODE)
            .open();

    answers.release();
    await(() -> model.calls().size() == 3);

    assertThat(quiet.checkRuns()).hasSize(1);
    assertThat(busy).flatMap(FakePullRequest::checkRuns).hasSize(2);
    answers.release(4);
    settle();
    assertThat(busy)
        .flatMap(FakePullRequest::checkRuns)
        .extracting(CheckRun::conclusion)
        .hasSize(4)
        .containsOnly("success");
  }

  @Test
  void aDeadDatabaseAnswers503AndNothingIsLost() {
    try (var postgres = new ScratchPostgres()) {
      variables.put("GAUNTLET_DATABASE_URL", postgres.url());
      var gate = holdModel();
      start();
      var begun = change().open();
      awaitModelCall();

      postgres.goDown();
      var refused = repository.pullRequest().file("b.py", CODE).open();
      assertThat(refused.lastDelivery().status()).isEqualTo(503);
      postgres.comeBack();
      gate.complete(null);
      pass(Duration.ofMinutes(2));

      assertThat(onlyRun(begun).conclusion()).isEqualTo("success");
      assertThat(onlyRun(refused).conclusion()).isEqualTo("success");
      stop();
    }
  }

  @Test
  void twoNodesReviewOnceAndBothClearTheirDisks(@TempDir Path otherData) throws IOException {
    try (var postgres = new ScratchPostgres()) {
      variables.put("GAUNTLET_DATABASE_URL", postgres.url());
      start();
      var first = settled(change());
      var otherVariables = new HashMap<>(variables);
      otherVariables.put("GAUNTLET_DATA", otherData.toString());
      var otherMirror =
          Files.createDirectories(otherData.resolve("mirrors/" + repository.id() + ".git"));
      var ahead = new AtomicLong();
      try (var other =
          new Server(
              new Environment(otherVariables), "127.0.0.1", () -> now().plusSeconds(ahead.get()))) {
        var otherWebhook = URI.create("http://127.0.0.1:" + other.port() + "/webhook");
        var second = repository.pullRequest().file("b.py", CODE).open();
        assertThat(second.lastDelivery().sendTo(otherWebhook).status()).isEqualTo(202);
        assertThat(onlyRun(second).conclusion()).isEqualTo("success");
        assertThat(model.calls()).hasSize(2);
        assertThat(otherMirror).exists();

        repository.uninstall();
        pass(Duration.ZERO);
        pass(Duration.ofMinutes(2));
        ahead.set(120);
        await(other::isIdle);

        assertThat(result(first).statusCode()).isEqualTo(404);
        assertThat(otherMirror).doesNotExist();
        assertThat(data.resolve("mirrors/" + repository.id() + ".git")).doesNotExist();
      }
      stop();
    }
  }

  @ParameterizedTest
  @CsvSource({"deleted, 0", "removed, 0", "suspended, 1", "another removed, 1"})
  void onlyARemovalDeletesData(String how, int kept) {
    var sibling = gitHub.createRepository("acme/sibling", Map.of("a", ""));
    start();
    settled(change());

    switch (how) {
      case "deleted" -> repository.uninstall();
      case "removed" -> repository.removeFromInstallation();
      case "suspended" -> repository.suspend();
      default -> sibling.removeFromInstallation();
    }
    settle();

    assertThat(sql("select count(*) from reviews")).isEqualTo(kept);
    assertThat(Files.exists(data.resolve("mirrors/" + repository.id() + ".git")))
        .isEqualTo(kept == 1);
  }
}
