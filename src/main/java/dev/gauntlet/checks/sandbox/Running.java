package dev.gauntlet.checks.sandbox;

import dev.gauntlet.checks.sandbox.Run.Ending;
import dev.gauntlet.process.Command;
import dev.gauntlet.process.Interrupts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.FutureTask;

/** A command under watch. When it ends, passes a bound or is closed, all that it started ends. */
public final class Running implements AutoCloseable {
  private static final Duration GLANCE = Duration.ofMillis(200);
  private static final long LEAST_FREE_DISK = 200_000_000;

  private record Stop(Ending ending, String note) {}

  private final long began = System.nanoTime();
  private final Tail errors = new Tail();
  private final Set<ProcessHandle> family = new HashSet<>();
  private final CompletableFuture<Run> ended = new CompletableFuture<>();
  private final Process process;
  private final Bounds bounds;
  private final Path folder;
  private volatile boolean closed;

  private Running(Command command, Bounds bounds) throws IOException {
    this.process = command.startPiped();
    this.bounds = bounds;
    this.folder = command.folder();
  }

  /** Bubblewrap dies with the thread that started it, so that is one that lasts: the watcher. */
  static Running start(Command command, Bounds bounds) throws IOException {
    var started = new CompletableFuture<Running>();
    Thread.ofPlatform()
        .daemon()
        .name("sandbox")
        .start(() -> {
          try {
            var running = new Running(command, bounds);
            started.complete(running);
            running.watch();
          } catch (IOException | RuntimeException e) {
            started.completeExceptionally(e);
          }
        });
    try {
      return started.join();
    } catch (CompletionException e) {
      throw new IOException("The command could not be started: " + e.getMessage(), e);
    }
  }

  public OutputStream input() {
    return process.getOutputStream();
  }

  /** Its standard output, unmasked and unbounded. Its standard error becomes the run's output. */
  public InputStream output() {
    return process.getInputStream();
  }

  public boolean isAlive() {
    return !ended.isDone();
  }

  public Run await() {
    return Interrupts.await(ended);
  }

  /** Ends it, if it has not ended. */
  public Run stop() {
    closed = true;
    return ended.join();
  }

  @Override
  public void close() {
    stop();
  }

  private void watch() {
    try {
      var reading =
          Thread.ofPlatform()
              .daemon()
              .start(new FutureTask<>(() -> process.getErrorStream().transferTo(errors)));
      var stop = Optional.<Stop>empty();
      try {
        while (stop.isEmpty() && !process.waitFor(GLANCE)) {
          family.removeIf(member -> !member.isAlive());
          process.descendants().forEach(family::add);
          family.add(process.toHandle());
          stop = reasonToStop();
        }
      } finally {
        process.descendants().forEach(family::add);
        family.forEach(ProcessHandle::destroyForcibly);
      }
      var status = process.waitFor();
      var duration = elapsed();
      reading.join(Duration.ofSeconds(2));
      ended.complete(
          stop.map(why -> new Run(why.ending(), -1, errors.text(), duration, why.note()))
              .orElseGet(() -> new Run(Ending.EXITED, status, errors.text(), duration, "")));
    } catch (InterruptedException | RuntimeException e) {
      ended.completeExceptionally(e);
    }
  }

  private Optional<Stop> reasonToStop() {
    var load = Load.of(family);
    if (elapsed().compareTo(bounds.time()) > 0) {
      return Optional.of(
          new Stop(
              Ending.TIMED_OUT,
              "Stopped after %d s, the limit on time (limits.checkMinutes)."
                  .formatted(bounds.time().toSeconds())));
    } else if (load.memoryBytes() > bounds.memoryBytes()) {
      return stopped(
          "Stopped for using more than %d MB of memory."
              .formatted(bounds.memoryBytes() / 1_000_000));
    } else if (load.threads() > bounds.processes()) {
      return stopped(
          "Stopped for having more than %d processes and threads.".formatted(bounds.processes()));
    } else if (errors.count() > bounds.outputBytes()) {
      return stopped(
          "Stopped for printing more than %d MB.".formatted(bounds.outputBytes() / 1_000_000));
    } else if (folder.toFile().getUsableSpace() < LEAST_FREE_DISK && Files.exists(folder)) {
      return stopped("Stopped because the disk is almost full.");
    }
    return closed ? stopped("Stopped because it was no longer needed.") : Optional.empty();
  }

  private static Optional<Stop> stopped(String note) {
    return Optional.of(new Stop(Ending.STOPPED, note));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - began);
  }
}
