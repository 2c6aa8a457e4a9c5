package dev.gauntlet.cli;

import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.judge.Acceptor;
import dev.gauntlet.acceptance.loop.Loop;
import dev.gauntlet.acceptance.loop.Producer;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a loop, and the loop itself, for every verb that takes a producer. */
final class Producing {
  @Option(
      names = "--producer",
      paramLabel = "COMMAND",
      description = "A coding agent's command line. It reads its brief on standard input.")
  private @Nullable String command;

  @Option(
      names = "--attempts",
      paramLabel = "N",
      description = "For each item of work. Default: 3.")
  private int attempts = 3;

  @Option(
      names = "--producer-seconds",
      paramLabel = "N",
      description = "The time limit of one attempt. Default: 1800.")
  private int seconds = 1_800;

  boolean isAskedFor() {
    return command != null;
  }

  /** {@code origin} leads from a commit to where work begins. */
  Outcome loop(
      Contract contract,
      Change origin,
      Acceptor acceptor,
      Optional<Path> out,
      OperatorSettings operator,
      Shell shell) {
    if (command == null || command.isBlank() || attempts < 1 || seconds < 1) {
      throw new TargetException(
          "A loop needs --producer COMMAND, and 1 or more for --attempts and --producer-seconds");
    }
    var folder =
        OutFolder.create(
                out.orElseGet(() ->
                    operator
                        .createDataFolder()
                        .resolve("loops")
                        .resolve(Loop.subject(contract, origin))))
            .path();
    var producer =
        new Producer(command, shell.environment().variables(), Duration.ofSeconds(seconds));
    shell.err().println("The loop's records and patches go to " + folder);
    try {
      return Outcome.of(
          new Loop(contract, producer, attempts, acceptor, shell.err()::println)
              .run(origin, folder.toRealPath(), operator.limits().reviewers()));
    } catch (IOException e) {
      throw new TargetException(
          "The loop's records in %s cannot be written (%s)".formatted(folder, e));
    }
  }
}
