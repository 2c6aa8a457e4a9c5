package dev.gauntlet.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = CompletionCommand.NAME,
    description = "Prints completions for bash and zsh: source <(gauntlet completion)")
final class CompletionCommand implements Runnable {
  static final String NAME = "completion";

  @Spec private CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine().getOut().println(AutoComplete.bash("gauntlet", spec.root().commandLine()));
  }
}
