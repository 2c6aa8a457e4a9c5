package dev.gauntlet.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.app.Cause;
import dev.gauntlet.app.ReviewThread;
import dev.gauntlet.app.SlashCommand;
import dev.gauntlet.app.Verb;
import dev.gauntlet.app.Wish;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An upgrade keeps what the first release stored. */
@Timeout(60)
class FirstFormatTest {
  private static final InstantSource LATER =
      InstantSource.fixed(Instant.parse("2030-05-06T13:00:00Z"));
  private static final long FIRST_RUN = 5000000009L;
  private static final Address PULL = new Address(5000000003L, 5000000002L, "acme/shop", 1);

  private Database database;

  @BeforeEach
  void restoreTheDump(@TempDir Path data) throws IOException, SQLException {
    try (var dump = getClass().getResourceAsStream("format-1.sql");
        var connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("gauntlet.db"));
        var script = connection.createStatement()) {
      script.executeUpdate(new String(dump.readAllBytes(), UTF_8));
    }
    database = new Database(data);
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aQueuedJobIsTakenUpWithItsRequestsAndCheckRun() throws InterruptedException {
    var taken = new LinkedBlockingQueue<Address>();
    try (var queue = new JobQueue<>(database, "pull-request", Address.class, 1, taken::add)) {
      queue.start(() -> {});
      assertThat(taken.take()).isEqualTo(PULL);
    }

    var begun = new Reviews(database).unfinished(PULL).orElseThrow();
    var earlier = new Reviews(database).standing(PULL).getFirst();
    assertThat(begun.checkRunId()).isPresent();
    assertThat(new Inbox<>(database, Cause.class, LATER).waiting(PULL))
        .extracting(Request::cause)
        .containsExactly(
            new Cause.Retry(earlier.key(), new Wish(Verb.REVIEW, false, 0, "", false, 1), false),
            new Cause.Commanded(
                "writer",
                new SlashCommand.Review(Verb.REVIEW, true, "rounding"),
                false,
                new ReviewThread("shop/total.py", "line 2", null, "Why?")),
            new Cause.Commanded("writer", new SlashCommand.Decline("f-none", "Later"), false, null),
            new Cause.Closed(),
            new Cause.Readied(),
            new Cause.AccessChanged(false),
            new Cause.Pushed());
  }

  @Test
  void findingsAndDeclinesAreRemembered() {
    var memory =
        new Memories(database, LATER)
            .of(Memories.Topic.pullRequest(PULL.repositoryId(), 1), "review", Instant.EPOCH);

    assertThat(memory.history().findings())
        .extracting(Finding::title)
        .containsExactly("Only one price counts");
    assertThat(memory.declines())
        .extracting(Decline::by, Decline::reason)
        .containsExactly(tuple("writer", "Lists hold one price"));
  }

  @Test
  void annotationsAndSpendingStillCount() throws InterruptedException {
    var limits = OperatorSettings.from(new Environment(Map.of())).limits();

    assertThat(new SentAnnotations(database).of(FIRST_RUN)).hasSize(1);
    assertThat(
            new Spending(database, limits, LATER)
                .of(PULL.installationId(), false)
                .reserve(limits.dailyTokens()))
        .isInstanceOf(Allowance.Grant.Refused.class);
  }

  @Test
  void aSavedResultIsWhole() throws IOException {
    var stored =
        database
            .jdbi()
            .withHandle(handle ->
                handle.select("select result from reviews where id = 2").mapTo(String.class).one());

    var result = new Reviews(database).newestResult("acme/shop", 1, false).orElseThrow();

    assertThat(result.findings())
        .extracting(Finding::title)
        .containsExactly("Only one price counts");
    var json = new ObjectMapper();
    assertThat(json.readTree(Json.of(result))).isEqualTo(json.readTree(stored));
  }

  @Test
  void theLastGoodSilenceIsKept() {
    assertThat(new Silences(database).recall(5000000002L, "main")).contains(false);
  }
}
