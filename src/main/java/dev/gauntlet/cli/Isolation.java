package dev.gauntlet.cli;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.settings.OperatorSettings;
import picocli.CommandLine.Option;

/** The option that runs a change's code bare. */
final class Isolation {
  @Option(
      names = "--no-sandbox",
      description =
          "Runs the change's code with your own rights and network. Only for code that you trust.")
  private boolean bare;

  Isolation() {}

  Isolation(boolean bare) {
    this.bare = bare;
  }

  Sandbox sandbox(OperatorSettings operator, Shell shell) {
    return bare
        ? Sandbox.bare(operator, shell.environment())
        : Sandbox.of(operator, shell.environment());
  }
}
