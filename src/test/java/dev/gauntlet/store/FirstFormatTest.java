package dev.gauntlet.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.app.ReviewRequest;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An upgrade keeps what the first release stored. */
@Timeout(60)
class FirstFormatTest {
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
  void aQueuedJobIsTakenUpWithItsCheckRun() throws InterruptedException {
    var taken = new LinkedBlockingQueue<ReviewRequest>();
    try (var queue =
        new JobQueue<>(
            database,
            "review",
            ReviewRequest.class,
            (job, _) -> {
              taken.add(job);
              return new JobQueue.Next.Done();
            })) {
      queue.start();

      assertThat(taken.take())
          .isEqualTo(
              new ReviewRequest(
                  "issue_comment-5000000011",
                  5000000003L,
                  5000000002L,
                  "acme/shop",
                  1,
                  ReviewRequest.Cause.COMMENT,
                  1798918171124L,
                  "writer",
                  false,
                  "rounding"));
    }
    var begun = new Reviews(database).find("issue_comment-5000000011").orElseThrow();
    assertThat(begun.checkRunId()).contains(5000000012L);
    assertThat(begun.finishedAt()).isEmpty();
  }

  @Test
  void aSavedResultIsWhole() throws IOException {
    var stored =
        database
            .jdbi()
            .withHandle(handle ->
                handle.select("select result from reviews where id = 1").mapTo(String.class).one());

    var result = new Reviews(database).newestResult("acme/shop", 1).orElseThrow();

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
