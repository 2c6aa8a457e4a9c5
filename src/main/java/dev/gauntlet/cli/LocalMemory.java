package dev.gauntlet.cli;

import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Memories;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.FutureTask;

/**
 * The command line's memory, which opens while the target does. A review is worth having without
 * it, as in a read-only home.
 */
final class LocalMemory implements AutoCloseable {
  private final FutureTask<Optional<Database>> database;

  LocalMemory(OperatorSettings operator, Shell shell) {
    database = new FutureTask<>(() -> open(operator, shell));
    Thread.startVirtualThread(database);
  }

  private static Optional<Database> open(OperatorSettings operator, Shell shell) {
    try {
      return Optional.of(new Database(operator.createDataFolder()));
    } catch (SettingsException e) {
      shell.err().println("gauntlet: nothing is remembered. " + e.getMessage());
      return Optional.empty();
    }
  }

  Memory of(Target target, String verb, boolean afresh) {
    return Interrupts.await(database)
        .map(opened ->
            new Memories(opened, InstantSource.system())
                .of(target.topic(), verb, afresh ? Instant.now() : Instant.EPOCH))
        .orElse(Memory.NONE);
  }

  @Override
  public void close() {
    Interrupts.await(database).ifPresent(Database::close);
  }
}
