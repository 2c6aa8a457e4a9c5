package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.git.GitException;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.process.Scratch;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.audit.AuditException;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Properties;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@Command(
    name = "gauntlet",
    description = "Adversarial review of pull requests, as a GitHub App and on the command line.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.class,
    footer = {
      "",
      "From a checkout, ./gauntlet demo [REPO] shows the App on a stand-in for GitHub.",
      "Exit status: 0 approve or Verified; 1 request-changes, needs-attention, Partial",
      "or Exhausted; 2 a usage, settings or target error; 3 incomplete or Blocked."
    })
public final class Main implements CommandLine.IVersionProvider {
  static final int USER_ERROR = 2;
  static final int INCOMPLETE = 3;

  public static void main(String[] arguments) {
    Scratch.unwindOnShutdown(Duration.ofSeconds(10));
    System.exit(run(Shell.ofThisProcess(), arguments));
  }

  /** Returns the exit status. */
  public static int run(Shell shell, String... arguments) {
    try {
      return new CommandLine(new Main())
          .addSubcommand(new ReviewCommand(shell))
          .addSubcommand(new ChallengeCommand(shell))
          .addSubcommand(new SpecCommand(shell))
          .addSubcommand(new AcceptCommand(shell))
          .addSubcommand(new LoopCommand(shell))
          .addSubcommand(new AuditCommand(shell))
          .addSubcommand(new ServeCommand(shell))
          .addSubcommand(new DoctorCommand(shell))
          .addSubcommand(new CompletionCommand())
          .setOut(shell.out())
          .setErr(shell.err())
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .setExecutionExceptionHandler((failure, _, _) -> explain(failure, shell))
          .execute(arguments);
    } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
      return explain(e, shell);
    }
  }

  /** A crash must not exit with 1, which callers read as a verdict. */
  public static int explain(Throwable failure, Shell shell) {
    if (failure instanceof InterruptedException || Thread.currentThread().isInterrupted()) {
      shell.err().println("gauntlet: stopped.");
      return INCOMPLETE;
    }
    if (failure instanceof SettingsException
        || failure instanceof TargetException
        || failure instanceof AuditException
        || failure instanceof ReportException
        || failure instanceof GitException
        || failure instanceof GitHubException) {
      shell
          .err()
          .println(
              "gauntlet: "
                  + Wording.sentence(requireNonNull(failure.getMessage()))
                      .replaceAll("\\p{Cc}", " "));
      return USER_ERROR;
    }
    shell.err().println("gauntlet: nothing was reviewed, because of a fault in Gauntlet itself.");
    failure.printStackTrace(shell.err());
    return INCOMPLETE;
  }

  @Override
  public String[] getVersion() throws IOException {
    var build = new Properties();
    // Absent from a build of sources that are not in git.
    try (var file =
        requireNonNullElse(
            Main.class.getResourceAsStream("/commit.properties"), InputStream.nullInputStream())) {
      build.load(file);
    }
    return new String[] {
      "gauntlet %s (%s)"
          .formatted(
              requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged"),
              build.getProperty("git.commit.id.describe", "unknown commit"))
    };
  }
}
