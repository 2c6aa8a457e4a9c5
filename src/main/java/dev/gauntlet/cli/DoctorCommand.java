package dev.gauntlet.cli;

import dev.gauntlet.doctor.Doctor;
import dev.gauntlet.settings.SettingsException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    description = "Tests every setting, and says what to do about each failure.")
final class DoctorCommand implements Callable<Integer> {
  private final Shell shell;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long the tests may take. Default: 60.")
  private int seconds = 60;

  DoctorCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    if (seconds < 1) {
      throw new SettingsException("--seconds must be 1 or more.");
    }
    var healthy =
        new Doctor(shell.environment(), Duration.ofSeconds(seconds))
            .examine(health -> shell.print(health.line() + "\n"));
    return healthy ? 0 : Main.USER_ERROR;
  }
}
