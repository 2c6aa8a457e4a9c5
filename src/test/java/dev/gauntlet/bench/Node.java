package dev.gauntlet.bench;

import dev.gauntlet.fake.github.Delivery;
import dev.gauntlet.process.Command;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** {@code gauntlet serve} in a process of its own, with its data and log in one folder. */
final class Node implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("Listening on port (\\d+)");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Path folder;
  private final Map<String, String> variables;
  private Process process;
  private int starts;
  private volatile Optional<URI> webhook = Optional.empty();
  private long peakMegabytes;

  /** {@code variables} are a {@link Stage}'s. */
  Node(Path folder, Map<String, String> variables) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.variables = new HashMap<>(variables);
    // A killed server leaves its native libraries behind.
    this.variables.merge("JDK_JAVA_OPTIONS", " -Djava.io.tmpdir=" + folder, String::concat);
  }

  /** Returns at its first healthy answer. */
  Cost start() throws IOException, InterruptedException {
    var start = System.nanoTime();
    var log = folder.resolve(++starts + ".log");
    process =
        new Command(List.of(variables.get("G"), "serve"), folder, variables)
            .start(Path.of("/dev/null"), log);
    while (webhook.isEmpty()) {
      if (process.waitFor(Duration.ofMillis(10))) {
        throw new IOException("The server did not start: " + Files.readString(log));
      }
      webhook =
          LISTENING
              .matcher(Files.readString(log))
              .results()
              .findFirst()
              .map(port -> URI.create("http://127.0.0.1:" + port.group(1) + "/webhook"));
    }
    if (send(request("/healthz").build()).statusCode() != 200) {
      throw new IOException("The server is not healthy: " + Files.readString(log));
    }
    return Cost.since(start, this);
  }

  Path data() {
    return Path.of(variables.get("GAUNTLET_DATA"));
  }

  URI webhook() {
    return webhook.orElseThrow();
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(webhook().resolve(path)).timeout(Duration.ofMinutes(1));
  }

  HttpResponse<String> send(HttpRequest request) throws IOException, InterruptedException {
    return http.send(request, BodyHandlers.ofString());
  }

  /** While the node is down, GitHub records a failure. */
  Delivery receive(Delivery delivery) {
    return webhook.map(delivery::sendTo).orElseGet(delivery::lose);
  }

  /** SIGKILL, to the server alone: a git that it started runs on. */
  void kill() throws InterruptedException {
    end(Process::destroyForcibly);
  }

  /** SIGTERM. */
  void terminate() throws InterruptedException {
    end(Process::destroy);
  }

  private void end(Consumer<Process> signal) throws InterruptedException {
    peakMegabytes();
    webhook = Optional.empty();
    signal.accept(process);
    process.waitFor();
  }

  /** The most that any of its processes had resident; 0 on a system other than Linux. */
  long peakMegabytes() {
    try (var lines = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
      lines
          .filter(line -> line.startsWith("VmHWM"))
          .forEach(line ->
              peakMegabytes =
                  Math.max(
                      peakMegabytes,
                      Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000));
    } catch (IOException _) {
      // The last figure stands.
    }
    return peakMegabytes;
  }

  @Override
  public void close() {
    http.shutdownNow();
    if (process != null) {
      Command.stop(process);
      process.onExit().join();
    }
  }
}
