package dev.gauntlet.cli;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.settings.OperatorSettings;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whether a verb runs the change's code, and in what. */
final class RunnerOptions {
  @Option(
      names = "--verify",
      description = "Runs the project's checks in a sandbox, and tests each blocker.")
  private boolean verify;

  @Mixin private final Isolation isolation;

  RunnerOptions() {
    this(false, false);
  }

  RunnerOptions(boolean verify, boolean bare) {
    this.verify = verify;
    this.isolation = new Isolation(bare);
  }

  /** Empty without {@code --verify}. */
  Optional<Sandbox> forVerifying(OperatorSettings operator, Shell shell) {
    return verify ? Optional.of(sandbox(operator, shell)) : Optional.empty();
  }

  Sandbox sandbox(OperatorSettings operator, Shell shell) {
    return isolation.sandbox(operator, shell);
  }
}
