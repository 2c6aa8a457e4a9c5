package dev.gauntlet.cli;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "accept",
    description = "Holds a change against a contract, and changes nothing.",
    sortOptions = false)
final class AcceptCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "CONTRACT",
      description = "A YAML contract, or a specification.")
  private Path file;

  @Mixin private final TargetOptions target = new TargetOptions();

  @Option(
      names = "--attest",
      paramLabel = "ID",
      split = ",",
      description = "Passes a human's criterion, for this commit.")
  private Set<String> attested = Set.of();

  @Mixin private final Output output = new Output();
  @Mixin private final Isolation isolation = new Isolation();

  private final Shell shell;

  AcceptCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var operator = OperatorSettings.from(shell.environment());
    var contract = Contracts.read(file, shell);
    var humans =
        contract.criteria().stream()
            .filter(criterion -> criterion.proof() instanceof Proof.Human)
            .map(Criterion::id)
            .toList();
    if (!humans.containsAll(attested)) {
      throw new TargetException(
          "--attest takes the id of a criterion with \"judge: human\". This contract has "
              + (humans.isEmpty() ? "none" : String.join(", ", humans)));
    }
    try (var opened = target.open(operator, shell);
        var bench = Contracts.bench(isolation.sandbox(operator, shell), opened.settings(), shell)) {
      var change = opened.change();
      var acceptor = Contracts.acceptor(operator, opened.settings(), bench, attested);
      return output.deliver(
          shell,
          () ->
              Outcome.of(
                  acceptor.accept(
                      contract.protecting(
                          Contracts.itself(file, shell, change.repository(), change.base())),
                      change)));
    }
  }
}
