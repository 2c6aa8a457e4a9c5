package dev.gauntlet.bench;

import dev.gauntlet.cli.Main;
import dev.gauntlet.fake.github.Delivery;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** {@code gauntlet serve} in a process of its own, with its data and log in one folder. */
final class Node implements AutoCloseable {
  /** As the launcher passes them. */
  private static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-Xms64m");

  private static final Pattern LISTENING = Pattern.compile("Listening on port (\\d+)");

  private final Path folder;
  private final Map<String, String> variables;
  private Process process;
  private int starts;
  private volatile Optional<URI> webhook = Optional.empty();
  private long peakMegabytes;

  Node(Path folder, Map<String, String> settings) throws IOException {
    this.folder = Files.createDirectories(folder);
    variables = new HashMap<>(settings);
    variables.putAll(
        Map.of(
            "PATH",
            System.getenv("PATH"),
            "GAUNTLET_PORT",
            "0",
            "GAUNTLET_DATA",
            folder.resolve("data").toString()));
  }

  /** Returns once it listens. */
  void start() throws IOException, InterruptedException {
    var words =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    words.addAll(FLAGS);
    words.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "serve"));
    var log = folder.resolve(++starts + ".log");
    process =
        new dev.gauntlet.process.Command(words, folder, variables).start(Path.of("/dev/null"), log);
    while (webhook.isEmpty()) {
      if (process.waitFor(Duration.ofMillis(50))) {
        throw new IOException("The server did not start: " + Files.readString(log));
      }
      webhook =
          LISTENING
              .matcher(Files.readString(log))
              .results()
              .findFirst()
              .map(port -> URI.create("http://127.0.0.1:" + port.group(1) + "/webhook"));
    }
  }

  URI webhook() {
    return webhook.orElseThrow();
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
    if (process != null) {
      dev.gauntlet.process.Command.stop(process);
      process.onExit().join();
    }
  }
}
