package dev.gauntlet.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Temporary folders that code runs in. Whoever makes one deletes it; a shutdown waits for that. */
public final class Scratch {
  private static final Duration GLANCE = Duration.ofMillis(20);
  private static final Set<Path> MADE = ConcurrentHashMap.newKeySet();

  private Scratch() {}

  public static Folder create(String prefix) throws IOException {
    MADE.removeIf(Files::notExists);
    var path = Files.createTempDirectory(prefix).toRealPath();
    MADE.add(path);
    return new Folder(path);
  }

  /** Ctrl-C and kill close nothing by themselves. This makes them cancel the calling thread. */
  public static void unwindOnShutdown(Duration patience) {
    var owner = Thread.currentThread();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              owner.interrupt();
              var deadline = Instant.now().plus(patience);
              while (MADE.stream().anyMatch(Files::exists) && Instant.now().isBefore(deadline)) {
                LockSupport.parkNanos(GLANCE.toNanos());
              }
            }));
  }
}
