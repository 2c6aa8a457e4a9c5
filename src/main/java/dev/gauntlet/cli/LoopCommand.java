package dev.gauntlet.cli;

import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "loop",
    description =
        "Drives a coding agent, in a private clone, until a contract is met or a stop rule holds.",
    sortOptions = false)
final class LoopCommand implements Callable<Integer> {
  @Parameters(paramLabel = "CONTRACT", description = "A YAML contract, or a specification.")
  private Path file;

  @Mixin private final Producing producing = new Producing();
  @Mixin private final Output output = new Output();
  @Mixin private final Isolation isolation = new Isolation();

  private final Shell shell;

  LoopCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var operator = OperatorSettings.from(shell.environment());
    var contract = Contracts.read(file, shell);
    return output.deliver(
        shell,
        () -> {
          try (var opened =
                  LocalTargets.open(
                      shell.folder(), Optional.empty(), Optional.of("HEAD"), operator.defaults());
              var bench =
                  Contracts.bench(isolation.sandbox(operator, shell), opened.settings(), shell)) {
            var origin = opened.change();
            return producing.loop(
                contract.protecting(
                    Contracts.itself(file, shell, origin.repository(), origin.head())),
                origin,
                Contracts.acceptor(operator, opened.settings(), bench, Set.of()),
                output.folder(shell),
                operator,
                shell);
          }
        });
  }
}
