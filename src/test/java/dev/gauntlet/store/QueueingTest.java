package dev.gauntlet.store;

import static dev.gauntlet.result.Wording.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.process.Interrupts;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueueingTest extends OnBothDatabases {
  private static final Address OTHER = new Address(7, 8, "other/shop", 1);

  private Inbox<String> inbox;

  @BeforeEach
  void open() {
    inbox = new Inbox<>(database, String.class, () -> now);
  }

  @Test
  void eachOfManyArrivalsIsStoredOnceAndBeforeItsAnswer() {
    var tasks =
        IntStream.range(0, 200)
            .<Callable<Integer>>mapToObj(i ->
                () -> {
                  inbox.receive(List.of(request("k" + i % 100, PULL)));
                  return count("requests where request_key = 'k" + i % 100 + "'");
                })
            .toList();

    assertThat(Interrupts.inParallel(50, tasks)).containsOnly(1);
    assertThat(inbox.waiting(PULL)).hasSize(100).extracting(Request::cause).containsOnly("a\0b");
  }

  @Test
  void whatArrivesDuringATransactionSharesTheNext() throws InterruptedException {
    var groups = new LinkedBlockingQueue<List<Integer>>();
    var disk = new CompletableFuture<Void>();
    var commit =
        new GroupCommit<Integer>(group -> {
          groups.add(group);
          disk.join();
        });
    var first = Thread.startVirtualThread(() -> commit.write(0));
    assertThat(groups.take()).containsExactly(0);
    var later =
        Stream.of(1, 2, 3).map(i -> Thread.ofPlatform().start(() -> commit.write(i))).toList();
    while (!later.stream()
        .allMatch(thread -> LockSupport.getBlocker(thread) instanceof ForkJoinTask)) {
      Thread.sleep(5);
    }
    assertThat(first.isAlive()).isTrue();

    disk.complete(null);

    assertThat(groups.take()).containsExactlyInAnyOrder(1, 2, 3);
  }

  @Test
  void aFullDiskRefusesAndThenRecovers() {
    assumeTrue(kind.equals("SQLite"), "Only SQLite can be given a size");
    var large = List.of(new Request<>("large", PULL, now, "x".repeat(100_000)));
    database.jdbi().useHandle(handle -> handle.execute("pragma max_page_count = 1"));

    assertThatThrownBy(() -> inbox.receive(large))
        .isInstanceOf(JdbiException.class)
        .matches(Database::isUnavailable)
        .extracting(Database::causeOf)
        .asString()
        .contains("full");

    database.jdbi().useHandle(handle -> handle.execute("pragma max_page_count = 100000"));
    inbox.receive(large);
    database.close();
    database = new Database(data);
    assertThat(count("requests")).isOne();
  }

  @Test
  void aFaultyStatementIsNoOutage() {
    assertThatThrownBy(() -> count("no_such_table")).matches(e -> !Database.isUnavailable(e));
  }

  @Test
  void aNewRequestEndsABackOffButNoRateLimit() {
    var later = Instant.now().plus(Duration.ofHours(1));
    inbox.receive(List.of(request("first", PULL), request("other", OTHER)));
    inbox.hold(inbox.waiting(PULL), 3, later);
    assertThat(inbox.unattended()).containsExactly(OTHER);
    assertThat(inbox.failuresOf(inbox.waiting(PULL))).isEqualTo(3);

    inbox.receive(List.of(request("second", PULL)));
    assertThat(inbox.unattended()).containsExactly(OTHER, PULL);

    inbox.holdAll(PULL.installationId(), later);
    inbox.holdAll(PULL.installationId(), Instant.EPOCH);
    assertThat(inbox.unattended()).containsExactly(OTHER);
  }

  @Test
  void delayedNewsIsGatheredAndFallsDue() {
    inbox.gather(request("first", PULL), Duration.ofSeconds(30));
    inbox.gather(request("second", PULL), Duration.ofSeconds(30));
    assertThat(inbox.nothingIsDue()).isTrue();
    assertThat(inbox.busy(PULL.installationId())).containsExactly(PULL);

    now = now.plusSeconds(30);

    assertThat(Request.keys(inbox.waiting(PULL))).containsExactly("first");
  }

  @Test
  void aDeadNodesJobIsTakenOverAndThatNodeWritesNoMore() throws InterruptedException {
    var steps = new LinkedBlockingQueue<String>();
    var wake = new CompletableFuture<Void>();
    var end = new CompletableFuture<Void>();
    try (var successor =
        new JobQueue<>(
            database,
            "job",
            Address.class,
            1,
            _ -> {
              steps.add("taken over");
              end.join();
            })) {
      try (var paused =
          new JobQueue<>(
              database,
              "job",
              Address.class,
              1,
              _ -> {
                steps.add("begun");
                wake.join();
                Callable<String> write =
                    () ->
                        String.valueOf(
                            catchThrowable(() -> new Silences(database).remember(1, "main", true)));
                steps.addAll(Interrupts.inParallel(1, List.of(write)));
              })) {
        paused.start(() -> {});
        paused.add("key", PULL);
        assertThat(steps.take()).isEqualTo("begun");
        database
            .jdbi()
            .useHandle(handle ->
                handle.execute(
                    "update scheduled_tasks set version = version + 1, last_heartbeat = ?",
                    new Timestamp(0)));
        successor.start(() -> {});
        assertThat(steps.take()).isEqualTo("taken over");

        wake.complete(null);

        assertThat(steps.take()).contains("missed the job's heartbeats");
      }
      assertThat(count("silence")).isZero();
      assertThat(successor.load()).isEqualTo(new JobQueue.Load<>(List.of(PULL), 0));
      end.complete(null);
    }
  }

  @Test
  void ofNodesThatClaimAChoreOneGetsIt() {
    var marks = new Marks(database);
    Callable<Boolean> claim = () -> marks.move("chore", now, now.plusSeconds(60));

    assertThat(Interrupts.inParallel(8, Collections.nCopies(8, claim))).containsOnlyOnce(true);
    assertThat(marks.get("chore")).contains(now.plusSeconds(60));
  }

  private Request<String> request(String key, Address address) {
    return new Request<>(key, address, now, "a\0b");
  }
}
