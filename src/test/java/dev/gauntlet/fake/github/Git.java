package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Runs git in one folder, deaf to the git variables of this process. */
record Git(Path folder, Map<String, String> environment) {
  /** Deaf to the user's and the system's configuration too. */
  static Git isolated(Path folder) {
    return new Git(folder, Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
  }

  Git with(String variable, String value) {
    var extended = new HashMap<>(environment);
    extended.put(variable, value);
    return new Git(folder, extended);
  }

  String run(String... arguments) {
    return new String(pipe(new byte[0], arguments), UTF_8).strip();
  }

  /** Git's output. Throws with its complaint if it fails. */
  byte[] pipe(byte[] input, String... arguments) {
    var builder = new ProcessBuilder("git", "-C", folder.toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().putAll(environment);
    try {
      var process = builder.start();
      var complaint =
          CompletableFuture.supplyAsync(
              () -> process.errorReader(UTF_8).lines().toList(), Thread::startVirtualThread);
      // Every command used here reads all of its input before it writes much.
      try (var in = process.getOutputStream()) {
        in.write(input);
      }
      var output = process.getInputStream().readAllBytes();
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(
            String.join(" ", builder.command()) + ": " + String.join("\n", complaint.join()));
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
