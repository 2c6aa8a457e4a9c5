package dev.gauntlet.acceptance.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.git.Workshop;
import dev.gauntlet.process.Command;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The user's own coding agent. It keeps the user's environment and network, and has a time limit.
 */
public record Producer(String command, Map<String, String> environment, Duration limit) {
  private static final Pattern BLOCKED = Pattern.compile("(?m)^BLOCKED: *(\\S.*)$");
  private static final Set<Integer> NOT_RUNNABLE = Set.of(126, 127);
  private static final int TAIL_BYTES = 4_000;

  /** {@code obstacle} is a decision or a capability without which trying again is no use. */
  record Ending(String note, Optional<String> obstacle) {}

  Ending run(Path clone, Path brief, Path log) throws IOException {
    var process =
        new Command(List.of("sh", "-c", command), clone, Workshop.forClone(environment))
            .start(brief, log);
    var onShutdown = new Thread(() -> Command.stop(process));
    Runtime.getRuntime().addShutdownHook(onShutdown);
    try {
      if (!process.waitFor(limit)) {
        return new Ending(
            "The producer was stopped after " + Wording.count(limit.toSeconds(), "second") + ".",
            Optional.empty());
      }
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    } finally {
      Command.stop(process);
      // During a shutdown this throws, so that the cut-off attempt is never recorded.
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    }
    var tail = tail(log);
    var obstacle =
        NOT_RUNNABLE.contains(process.exitValue())
            ? Optional.of(
                "The producer could not be run: " + tail.lines().reduce("", (_, last) -> last))
            : BLOCKED
                .matcher(tail)
                .results()
                .map(line -> "The producer needs a decision: " + line.group(1))
                .findFirst();
    return new Ending(
        process.exitValue() == 0
            ? ""
            : "The producer exited with status " + process.exitValue() + ".",
        obstacle);
  }

  private static String tail(Path log) throws IOException {
    try (var in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - TAIL_BYTES));
      return Secrets.mask(new String(in.readNBytes(TAIL_BYTES), UTF_8));
    }
  }

  /** Leaves out the environment. */
  @Override
  public String toString() {
    return command;
  }
}
