package dev.gauntlet.process;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** An interrupt cancels a review; it travels up as a {@link CancellationException}. */
public final class Interrupts {
  private Interrupts() {}

  /** Restores the thread's flag, and gives the exception to throw. */
  public static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted");
  }

  /** The task's value, with what it threw rethrown here. */
  public static <T> T await(Future<T> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      throw cancelled();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e.getCause());
    }
  }

  /** Runs the tasks on virtual threads, starting them in order and {@code atOnce} at most. */
  public static <T> List<T> inParallel(int atOnce, List<? extends Callable<T>> tasks) {
    try (var threads = Executors.newFixedThreadPool(atOnce, Thread.ofVirtual().factory())) {
      try {
        return tasks.stream().map(task -> threads.submit(task)).toList().stream()
            .map(Interrupts::await)
            .toList();
      } finally {
        threads.shutdownNow();
      }
    }
  }
}
