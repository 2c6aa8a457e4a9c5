package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.CheckRun;
import dev.gauntlet.fake.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was missed, left open or damaged is made good unasked. */
class RecoveryTest extends AppScenario {
  private static final Duration PERIOD = Duration.ofMinutes(2);
  private static final String ONE_DELIVERY = "/app/hook/deliveries/\\d+";

  @Test
  void whatCameWhileTheServerWasDownIsReadAtTheStart() {
    start();
    settle();
    stop();
    gitHub.withholdWebhooks();
    var pull = change().open();
    pull.lastDelivery().lose();

    start();

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void onlyMissedDeliveriesAreFetchedOnceAndNothingIsWritten() {
    variables.put("GAUNTLET_MODE", "silent");
    start();
    settle();
    gitHub.withholdWebhooks();
    var pull = change().open();
    pull.lastDelivery().lose().lose();
    gitHub.deliver("ping", "{}").lose().sendTo(address("/webhook"));
    // The missed one is now on the second page.
    IntStream.range(0, 100).forEach(_ -> gitHub.deliver("ping", "{}").sendTo(address("/webhook")));
    gitHub.fail("GET", ONE_DELIVERY, 500, 1);

    pass(PERIOD);
    assertThat(result(pull).statusCode()).isEqualTo(404);
    pass(PERIOD);
    pass(PERIOD);

    assertThat(saved(pull).head()).isEqualTo(pull.head());
    assertThat(gitHub.requests())
        .filteredOn(it -> it.path().matches(ONE_DELIVERY))
        .extracting(FakeGitHub.Request::status)
        .containsExactly(500, 200);
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void aCheckRunThatNoJobOwnsIsClosed() {
    start();
    gitHub.fail("PATCH", ".*", 403, 2);
    var pull = settled(change());
    assertThat(pull.checkRuns()).extracting(CheckRun::status).containsExactly("in_progress");

    pass(PERIOD);

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
  }

  @Test
  void aCreationThatLandsLateIsClosed() throws IOException {
    start();
    gitHub.fail("POST", ".*/check-runs", 502, 1);
    var pull = settled(change());
    var late = gitHub.writes().getFirst();
    gitHub.carryOut(repository, late);

    pass(PERIOD);

    assertThat(pull.checkRuns())
        .extracting(CheckRun::conclusion)
        .containsExactly("success", "neutral");
  }

  @ParameterizedTest
  @ValueSource(strings = {"HEAD", "config", "objects/.*", "blob"})
  void aDamagedMirrorIsClonedAgain(String part) throws Exception {
    start();
    var pull = settled(change());
    var mirror = data.resolve("mirrors/" + repository.id() + ".git");
    var blob =
        HexFormat.of()
            .formatHex(
                MessageDigest.getInstance("SHA-1")
                    .digest(("blob " + CODE.length() + "\0" + CODE).getBytes(UTF_8)));
    var damaged = part.equals("blob") ? ".*/" + blob.substring(2) : part;
    try (var files = Files.walk(mirror)) {
      var chosen =
          files
              .filter(file ->
                  Files.isRegularFile(file) && mirror.relativize(file).toString().matches(damaged))
              .toList();
      assertThat(chosen).isNotEmpty();
      for (var file : chosen) {
        Files.delete(file);
        Files.writeString(file, "[rubbish");
      }
    }

    pull.comment(WRITER, "/gauntlet");
    settle();

    assertThat(pull.checkRuns())
        .extracting(CheckRun::conclusion)
        .containsExactly("success", "success");
  }
}
