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
  private static final int TAIL_CHARACTERS = 4_000;
  private static final int MOST_LOG_BYTES = 10_000_000;

  /**
   * Runs $1 from the file $2 into $3, in a process group of its own. The group is killed when our
   * end of its input closes: when the producer ends, and when Gauntlet does, even by SIGKILL. macOS
   * has no setsid, and there only a running producer's children can be found.
   */
  private static final String LEASH =
      """
      command -v setsid >/dev/null || exec sh -c "$1" <"$2" >"$3" 2>&1
      exec setsid sh -c '
        exec 3<&0
        ( { read -r _ <&3; kill -s KILL 0; } >/dev/null & )
        exec sh -c "$1" <"$2" >"$3" 2>&1 3<&-' sh "$@"
      """;

  /** {@code obstacle} is a decision or a capability without which trying again is no use. */
  record Ending(String note, Optional<String> obstacle) {}

  Ending run(Path clone, Path brief, Path log) throws IOException {
    Files.write(log, new byte[0]);
    var process =
        new Command(
                List.of("sh", "-c", LEASH, "sh", command, brief.toString(), log.toString()),
                clone,
                Workshop.forClone(environment))
            .start();
    String tail;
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
      tail = mask(log);
    }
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

  /** Leaves the log masked and bounded, and gives its end. */
  private static String mask(Path log) throws IOException {
    String text;
    try (var in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - MOST_LOG_BYTES));
      text = Secrets.mask(new String(in.readNBytes(MOST_LOG_BYTES), UTF_8));
    }
    Files.write(log, text.getBytes(UTF_8));
    return text.substring(Math.max(0, text.length() - TAIL_CHARACTERS));
  }

  /** Leaves out the environment. */
  @Override
  public String toString() {
    return command;
  }
}
