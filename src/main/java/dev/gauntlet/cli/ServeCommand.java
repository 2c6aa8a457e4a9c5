package dev.gauntlet.cli;

import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "serve",
    description = "Runs the GitHub App. Without one, prints a link that creates it.")
final class ServeCommand implements Callable<Integer> {
  private static final String EVERYWHERE = "0.0.0.0";

  private final Shell shell;

  ServeCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws InterruptedException {
    ServerLog.install();
    var server =
        new Server(Setup.ensureApp(shell.environment(), EVERYWHERE, shell.err()), EVERYWHERE);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    var heap = HeapTrimmer.ofThisProcess();
    while (true) {
      Thread.sleep(Duration.ofMillis(250));
      heap.trimIfDue();
    }
  }
}
