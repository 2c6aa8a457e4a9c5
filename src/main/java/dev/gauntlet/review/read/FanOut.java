package dev.gauntlet.review.read;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.prompt.Brief;
import dev.gauntlet.settings.Seat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Has the panel read every batch, in order and a few calls at a time. Calls that start together all
 * miss the prompt cache, so on each route one goes first, and the rest start once its answer has
 * begun.
 */
public final class FanOut {
  private final Reader reader;
  private final Function<Batch, Brief> briefs;
  private final Recollection recollection;
  private final int atOnce;
  private final Consumer<String> progress;

  /** Gathering keeps every core busy, so the first batch has them to itself. */
  private final CompletableFuture<Void> firstBriefed = new CompletableFuture<>();

  private final AtomicInteger finished = new AtomicInteger();

  public FanOut(
      Reader reader,
      Function<Batch, Brief> briefs,
      Recollection recollection,
      int atOnce,
      Consumer<String> progress) {
    this.recollection = recollection;
    this.reader = reader;
    this.briefs = briefs;
    this.atOnce = atOnce;
    this.progress = progress;
  }

  /** One reviewer's call about one batch, and the most that it may cost. */
  private record Task(Callable<List<Reading>> work, long tokens, CompletableFuture<Void> ended) {
    Task(Callable<List<Reading>> work, Batch batch) {
      this(work, batch.room().firstCall(batch.tokens()), new CompletableFuture<>());
    }
  }

  public List<Reading> read(Panel panel, List<Batch> batches) {
    var tasks =
        batches.stream()
            .flatMap(batch ->
                tasksFor(panel, batch, batch.equals(batches.getFirst()))
                    .map(work -> new Task(work, batch)))
            .toList();
    var calls =
        IntStream.range(0, tasks.size())
            .<Callable<List<Reading>>>mapToObj(index ->
                () -> reported(inTurn(tasks.get(index), tasks.subList(0, index)), tasks.size()))
            .toList();
    return Interrupts.inParallel(atOnce, calls).stream().flatMap(List::stream).toList();
  }

  private List<Reading> reported(List<Reading> readings, int tasks) {
    progress.accept(
        "%s %s (%d of %d)"
            .formatted(
                readings.getFirst().member().persona().name(),
                readings.stream().anyMatch(Reading.Failed.class::isInstance) ? "failed" : "done",
                finished.incrementAndGet(),
                tasks));
    return readings;
  }

  /** Near the end of the budget a task waits, so as not to spend what a riskier one needs. */
  private List<Reading> inTurn(Task task, List<Task> earlier) throws Exception {
    try {
      var running = earlier.stream().filter(other -> !other.ended.isDone()).toList();
      if (!reader.mayAfford(task.tokens + running.stream().mapToLong(Task::tokens).sum())) {
        running.forEach(other -> Interrupts.await(other.ended));
      }
      return task.work.call();
    } finally {
      task.ended.complete(null);
    }
  }

  private Stream<Callable<List<Reading>>> tasksFor(Panel panel, Batch batch, boolean isFirst) {
    var byRoute =
        panel.members().stream()
            .filter(member -> Assignment.concerns(member, batch))
            .collect(
                groupingBy(
                    member -> member.seat().map(Seat::route),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return byRoute.values().stream().flatMap(members -> sharingPrefix(members, batch, isFirst));
  }

  private Stream<Callable<List<Reading>>> sharingPrefix(
      List<Panel.Member> members, Batch batch, boolean isFirst) {
    var cached = new CompletableFuture<Brief>();
    Callable<List<Reading>> first =
        () -> {
          var member = members.getFirst();
          if (!isFirst) {
            Interrupts.await(firstBriefed);
          }
          var shared = reader.obstacle(member, batch).isEmpty() ? briefs.apply(batch) : Brief.NONE;
          firstBriefed.complete(null);
          Runnable release = () -> cached.complete(shared);
          try {
            return read(
                new Assignment(member, batch, shared),
                members.size() > 1 ? Optional.of(release) : Optional.empty());
          } finally {
            release.run();
          }
        };
    return Stream.concat(
        Stream.of(first),
        members.stream()
            .skip(1)
            .map(member ->
                () ->
                    read(
                        new Assignment(member, batch, Interrupts.await(cached)),
                        Optional.empty())));
  }

  /** An obstacle never goes away, so an assignment whose briefing was spared is never read. */
  private List<Reading> read(Assignment assignment, Optional<Runnable> whenBegun) {
    return reader
        .obstacle(assignment.member(), assignment.batch())
        .map(cause -> List.of(assignment.failed(cause)))
        .orElseGet(() -> {
          var readings = reader.read(assignment, whenBegun);
          recollection.keep(assignment, readings);
          return readings;
        });
  }
}
