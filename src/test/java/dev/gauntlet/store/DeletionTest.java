package dev.gauntlet.store;

import static dev.gauntlet.result.Wording.count;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Decline;
import dev.gauntlet.review.memory.Memory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeletionTest extends OnBothDatabases {
  private static final Address OTHER = new Address(7, 8, "other/shop", 1);
  private static final Set<String> SHARED =
      Set.of(
          "flyway_schema_history", "scheduled_tasks", "marks", "recovered_deliveries", "sessions");

  @Test
  void forgettingARepositoryLeavesNoRowOfItAndEveryRowOfAnother() throws Exception {
    fill(OTHER);
    var before = sizes();
    assertThat(before).as("Add a new table to fill() and to Repositories").doesNotContainValue(0);
    fill(PULL);
    var repositories = new Repositories(database);

    repositories.of(PULL.installationId()).forEach(address -> repositories.forget(address, true));

    assertThat(sizes()).isEqualTo(before);
    assertThat(repositories.ids()).containsExactly(OTHER.repositoryId());
  }

  @Test
  void aLateRemovalSparesWhatANewInstallationHasTakenOver() throws Exception {
    fill(PULL);
    var repositories = new Repositories(database);
    repositories.note(new Address(99, PULL.repositoryId(), PULL.fullName(), 1));

    repositories.forget(PULL, true);

    assertThat(count("reviews")).isOne();
    assertThat(count("spending")).isZero();
  }

  @Test
  void eachKindGoesAtItsAgeButDeclinesStay() throws Exception {
    fill(PULL);
    memory(PULL, 2).keepNotes("Of a pull request with no decline");
    var pruning = new Pruning(database, operator("").upkeep(), () -> now);
    var start = now;
    var left = new ArrayList<List<Integer>>();

    for (var days : List.of(6, 8, 31, 91)) {
      now = start.plus(Duration.ofDays(days));
      pruning.run();
      left.add(
          Stream.of(
                  "requests",
                  "spending",
                  "answers",
                  "reviews",
                  "annotations",
                  "histories",
                  "declines",
                  "runs",
                  "findings",
                  "trials")
              .map(this::count)
              .toList());
    }

    assertThat(left)
        .containsExactly(
            List.of(1, 1, 1, 1, 1, 2, 1, 1, 1, 1),
            List.of(0, 0, 1, 1, 1, 2, 1, 1, 1, 1),
            List.of(0, 0, 0, 1, 1, 2, 1, 1, 1, 1),
            List.of(0, 0, 0, 0, 0, 1, 1, 0, 0, 0));
  }

  @Test
  void theOldestAnswersGoUntilTheRestFit() throws IOException {
    for (var key : List.of("old", "newer", "newest")) {
      now = now.plusSeconds(1);
      memory(PULL, 1).remember(Map.of(key, "é".repeat(200_000)));
    }

    new Pruning(database, operator("server: {answerMegabytes: 1}").upkeep(), () -> now).run();

    assertThat(memory(PULL, 1).recall(List.of("old", "newer", "newest"), String.class).keySet())
        .containsOnly("newer", "newest");
  }

  private void fill(Address address) throws Exception {
    var id = address.repositoryId();
    var inbox = new Inbox<>(database, String.class, () -> now);
    inbox.receive(List.of(new Request<>("key" + id, address, now, "cause")));
    inbox.drop(address);
    inbox.holdAll(address.installationId(), now);
    new Repositories(database).note(address);
    new Reviews(database)
        .begin(
            "review",
            new Reviews.Subject(id, address.fullName(), 1, "head", "main"),
            0,
            Optional.of(id),
            now);
    new SentAnnotations(database).save(id, List.of("mark"));
    new Silences(database).remember(id, "main", true);
    new Spending(database, operator("").limits(), () -> now)
        .of(address.installationId(), false)
        .reserve(1);
    database
        .jdbi()
        .useHandle(handle -> {
          var time = now.toEpochMilli();
          handle.execute(
              "insert into runs (run_key, repository_id, full_name, number, verb, head, title,"
                  + " asked_at) values (?, ?, '', 1, '', '', '', ?)",
              "run" + id,
              id,
              time);
          handle.execute("insert into findings values (?, 1, '', '', '', ?, null, null)", id, time);
          handle.execute(
              "insert into trials (trial_key, run_key, installation_id, repository_id, full_name,"
                  + " number, title, created_at) values ('', ?, ?, ?, ?, 1, '', ?)",
              "trial" + id,
              address.installationId(),
              id,
              address.fullName(),
              time);
        });
    var memory = memory(address, 1);
    memory.remember(Map.of("question", "answer"));
    memory.keepNotes("notes");
    memory.decline(new Decline("f-1", "a.py", "Title", "writer", ""));
  }

  private Memory memory(Address address, int number) {
    return new Memories(database, () -> now)
        .of(Memories.Topic.pullRequest(address.repositoryId(), number), "review", Instant.EPOCH);
  }

  private Map<String, Integer> sizes() {
    var tables =
        kind.equals("SQLite")
            ? "select name from sqlite_master where type = 'table'"
            : "select tablename from pg_tables where schemaname = current_schema";
    return database
        .jdbi()
        .withHandle(handle -> handle.select(tables).mapTo(String.class).list())
        .stream()
        .filter(table -> !SHARED.contains(table))
        .collect(Collectors.toMap(table -> table, this::count));
  }
}
