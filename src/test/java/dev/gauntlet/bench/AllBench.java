package dev.gauntlet.bench;

import dev.gauntlet.cli.Shell;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "all", description = "Runs verbs, routes, webhooks, crowd and limits.")
final class AllBench implements Callable<Integer> {
  @Parameters(paramLabel = "CLONE", description = "As for verbs.")
  private String clone;

  @Option(names = "--peer", paramLabel = "COMMAND", description = "The peer of verbs.")
  private Optional<String> peer = Optional.empty();

  @Option(names = "--webhook-peer", paramLabel = "COMMAND", description = "The peer of webhooks.")
  private Optional<String> webhookPeer = Optional.empty();

  @Mixin private final Effort effort = new Effort();

  private final Shell shell;

  AllBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var began = Instant.now();
    var status =
        run(peer, "verbs", clone)
            | run(Optional.empty(), "routes")
            | run(webhookPeer, "webhooks")
            | run(Optional.empty(), "crowd")
            | run(Optional.empty(), "limits");
    shell.out().println("\nIn all: " + Stage.since(began));
    return Math.min(status, 1);
  }

  private int run(Optional<String> itsPeer, String... command) {
    var words = new ArrayList<>(List.of(command));
    itsPeer.ifPresent(line -> words.add("--peer=" + line));
    words.add("--quick=" + effort.quick);
    shell.out().println("\n## " + words.getFirst());
    return Bench.run(shell, words.toArray(String[]::new));
  }
}
