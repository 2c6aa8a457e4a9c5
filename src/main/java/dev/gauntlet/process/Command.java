package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A child process with limits on time and output. No shell is involved.
 *
 * @param environment the whole of the child's environment
 */
public record Command(List<String> words, Path folder, Map<String, String> environment) {
  private static final int ERROR_BYTES = 16_384;

  /** How a process ended. {@code cut} means that it was stopped for printing too much. */
  public record Output(int status, String text, String errors, boolean cut) {}

  /**
   * Runs to the end. Past a limit, the process and its descendants are killed.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public Output run(Duration limit, int mostBytes) throws IOException, TimeoutException {
    var deadline = System.nanoTime() + limit.toNanos();
    var process = builder().start();
    try {
      process.getOutputStream().close();
      var errors = inBackground(() -> head(process.getErrorStream()));
      var bytes =
          by(deadline, inBackground(() -> process.getInputStream().readNBytes(mostBytes + 1)));
      if (bytes.length > mostBytes) {
        return new Output(0, new String(bytes, 0, mostBytes, UTF_8), "", true);
      }
      var status = by(deadline, process.onExit()).exitValue();
      return new Output(status, new String(bytes, UTF_8), by(deadline, errors), false);
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    } finally {
      stop(process);
    }
  }

  /** Never joined: a process that outlives its parent can keep a pipe open past the limit. */
  private static <T> Future<T> inBackground(Callable<T> read) {
    var task = new FutureTask<>(read);
    Thread.startVirtualThread(task);
    return task;
  }

  private static <T> T by(long deadline, Future<T> task)
      throws ExecutionException, InterruptedException, TimeoutException {
    return task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
  }

  /** Starts a process to talk to; it ends when its input is closed. */
  public Process start() throws IOException {
    return builder().redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  /** Starts a process whose three streams are all the caller's to serve. */
  public Process startPiped() throws IOException {
    return builder().start();
  }

  /** Starts a process that reads one file, and writes all that it prints to another. */
  public Process start(Path input, Path log) throws IOException {
    return builder()
        .redirectInput(input.toFile())
        .redirectOutput(log.toFile())
        .redirectErrorStream(true)
        .start();
  }

  private ProcessBuilder builder() {
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder;
  }

  private static String head(InputStream stream) throws IOException {
    var head = stream.readNBytes(ERROR_BYTES);
    stream.transferTo(OutputStream.nullOutputStream());
    return new String(head, UTF_8);
  }

  /** Kills a process that still runs, and its descendants. */
  public static void stop(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** Leaves out the environment, which may hold a token. */
  @Override
  public String toString() {
    return String.join(" ", words);
  }
}
