package dev.gauntlet.bench;

import dev.gauntlet.cli.Main;
import dev.gauntlet.cli.Shell;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** {@code gauntlet bench}: measurements, which stay out of {@code mvn verify}. */
@Command(
    name = "gauntlet bench",
    description = "Measures Gauntlet. See docs/measurements.md.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) {
    System.exit(run(Shell.ofThisProcess(), arguments));
  }

  static int run(Shell shell, String... arguments) {
    return new CommandLine(new Bench())
        .addSubcommand(new QualityBench(shell))
        .addSubcommand(new AllBench(shell))
        .addSubcommand(new VerbsBench(shell))
        .addSubcommand(new WebhooksBench(shell))
        .addSubcommand(new FaultBench(shell))
        .addSubcommand(new CrowdBench(shell))
        .addSubcommand(new RoutesBench(shell))
        .addSubcommand(new LimitsBench(shell))
        .addSubcommand(new DetectorSurvey())
        .addSubcommand(new WalkTrial(shell))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(shell.out())
        .setErr(shell.err())
        .setExecutionExceptionHandler((failure, _, _) -> Main.explain(failure, shell))
        .execute(arguments);
  }
}
