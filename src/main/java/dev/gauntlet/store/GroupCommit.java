package dev.gauntlet.store;

import dev.gauntlet.process.Interrupts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Writes that arrive while one transaction goes to disk share the next. */
final class GroupCommit<T> {
  private record Pending<T>(T item, CompletableFuture<Void> written) {}

  private final LinkedBlockingQueue<Pending<T>> pending = new LinkedBlockingQueue<>();
  private final Consumer<List<T>> transaction;

  /** A platform thread, as SQLite's native calls would hold up a carrier. It ends when idle. */
  private final Executor writer =
      new ThreadPoolExecutor(
          0,
          1,
          10,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform()
              .name("group-commit")
              .daemon()
              .inheritInheritableThreadLocals(false)
              .factory());

  GroupCommit(Consumer<List<T>> transaction) {
    this.transaction = transaction;
  }

  /** Returns once the item is on disk, or throws what its transaction threw. */
  void write(T item) {
    var written = new CompletableFuture<Void>();
    pending.add(new Pending<>(item, written));
    writer.execute(this::flush);
    Interrupts.await(written);
  }

  private void flush() {
    var group = new ArrayList<Pending<T>>();
    if (pending.drainTo(group) == 0) {
      return;
    }
    try {
      transaction.accept(group.stream().map(Pending::item).toList());
      group.forEach(one -> one.written.complete(null));
    } catch (RuntimeException | Error e) {
      group.forEach(one -> one.written.completeExceptionally(e));
    }
  }
}
