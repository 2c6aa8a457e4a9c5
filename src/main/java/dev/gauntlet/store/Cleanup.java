package dev.gauntlet.store;

import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.HandleConsumer;
import org.jdbi.v3.core.Jdbi;

/** A write that cancelled work still owes. */
final class Cleanup {
  private Cleanup() {}

  /**
   * Uses a thread of its own, since one that is interrupted or lost its lease gets no connection.
   */
  static void write(Jdbi jdbi, HandleConsumer<RuntimeException> transaction) {
    CompletableFuture.runAsync(
            () -> jdbi.useTransaction(transaction),
            Thread.ofVirtual().inheritInheritableThreadLocals(false)::start)
        .join();
  }
}
