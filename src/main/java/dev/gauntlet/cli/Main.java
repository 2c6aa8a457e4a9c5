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
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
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
    // SLF4J warns, of nothing that matters, when two threads make their first loggers at once.
    System.setProperty("slf4j.internal.verbosity", "ERROR");
    Scratch.unwindOnShutdown(Duration.ofSeconds(10));
    System.exit(run(Shell.ofThisProcess(), arguments));
  }

  /** Returns the exit status. */
  public static int run(Shell shell, String... arguments) {
    try {
      var commandLine = new CommandLine(new Main());
      Stream.of(
              new ReviewCommand(shell),
              new ChallengeCommand(shell),
              new SpecCommand(shell),
              new AcceptCommand(shell),
              new LoopCommand(shell),
              new AuditCommand(shell),
              new ServeCommand(shell),
              new DoctorCommand(shell),
              new CompletionCommand())
          .forEach(verb -> commandLine.addSubcommand(asNeeded(verb, List.of(arguments))));
      return commandLine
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

  /** Reading a verb's options is slow, so one that is not named only has its line in the help. */
  private static Object asNeeded(Object verb, List<String> arguments) {
    var declared = verb.getClass().getAnnotation(Command.class);
    if (arguments.contains(declared.name()) || arguments.contains(CompletionCommand.NAME)) {
      return verb;
    }
    var listed = CommandSpec.create().name(declared.name());
    listed.usageMessage().description(declared.description());
    return listed;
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
      shell.tell("gauntlet: " + Wording.sentence(requireNonNull(failure.getMessage())));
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
