package dev.gauntlet.acceptance.loop;

import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.process.Interrupts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs items of work in dependency order, side by side where their write sets cannot overlap. An
 * item keeps its slot until it has been judged, so production never outruns verification.
 */
final class Schedule {
  private final List<WorkItem> waiting;
  private final int atOnce;
  private final List<WorkItem> running = new ArrayList<>();
  private final Set<String> passed = new HashSet<>();
  private final Map<String, List<String>> beside = new HashMap<>();

  Schedule(List<WorkItem> work, int atOnce) {
    this.waiting = new ArrayList<>(work);
    this.atOnce = atOnce;
  }

  /** Both callbacks are called on this thread. An item after one that stopped is never begun. */
  void run(Function<WorkItem, Callable<Attempts.Ended>> begin, Consumer<Attempts.Ended> whenEnded) {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var ended = new ExecutorCompletionService<Attempts.Ended>(threads);
      try {
        do {
          for (var work : List.copyOf(waiting)) {
            if (mayBegin(work)) {
              markBegun(work);
              var _ = ended.submit(begin.apply(work));
            }
          }
          if (!running.isEmpty()) {
            var next = Interrupts.await(ended.take());
            running.remove(next.work());
            if (next.stop().isEmpty()) {
              passed.add(next.work().id());
            }
            whenEnded.accept(next);
          }
        } while (!running.isEmpty() || waiting.stream().anyMatch(this::mayBegin));
      } catch (InterruptedException e) {
        throw Interrupts.cancelled();
      } finally {
        threads.shutdownNow();
      }
    }
  }

  List<String> ranBeside(WorkItem work) {
    return beside.getOrDefault(work.id(), List.of());
  }

  private boolean mayBegin(WorkItem work) {
    return running.size() < atOnce
        && passed.containsAll(work.after())
        && running.stream().noneMatch(other -> other.writes().mayOverlap(work.writes()));
  }

  private void markBegun(WorkItem work) {
    beside.put(work.id(), running.stream().map(WorkItem::id).collect(toCollection(ArrayList::new)));
    running.forEach(other -> ranBeside(other).add(work.id()));
    waiting.remove(work);
    running.add(work);
  }
}
