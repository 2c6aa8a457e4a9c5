package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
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
   * Runs to the end, and leaves no process behind.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public Output run(Duration limit, int mostBytes) throws IOException, TimeoutException {
    var process = builder().start();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      try {
        process.getOutputStream().close();
        var errors = threads.submit(() -> head(process.getErrorStream()));
        var bytes =
            threads
                .submit(() -> process.getInputStream().readNBytes(mostBytes))
                .get(limit.toMillis(), TimeUnit.MILLISECONDS);
        if (bytes.length == mostBytes) {
          return new Output(0, new String(bytes, UTF_8), "", true);
        }
        if (!process.waitFor(limit)) {
          throw new TimeoutException();
        }
        return new Output(process.exitValue(), new String(bytes, UTF_8), errors.get(), false);
      } finally {
        stop(process);
      }
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }

  /** Starts a process to talk to; it ends when its input is closed. */
  public Process start() throws IOException {
    return builder().redirectError(ProcessBuilder.Redirect.DISCARD).start();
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

  private static void stop(Process process) {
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
