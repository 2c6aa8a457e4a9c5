package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestReports;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.result.Check;
import dev.gauntlet.secrets.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A workspace that is ready for a specification's commands: installed, and with its carried files.
 */
public record Stage(Sandbox sandbox, Harness harness, Workspace workspace, Carriage carriage)
    implements AutoCloseable {
  private static final int SETUP_FAILED = 201;
  private static final int BUILD_FAILED = 202;
  private static final int TEARDOWN_FAILED = 203;
  private static final int MOST_REPORTS = 5_000;

  /** {@code check} is the command as it ran. */
  public record Tested(Results results, Check check) {}

  /**
   * Runs the acceptance command. Its exit status decides nothing: the report does.
   *
   * @param tree the paths that the workspace was given
   * @param mustBuild false where new tests may not compile against old code
   */
  public Tested test(String where, List<String> tree, boolean mustBuild) {
    var tests = harness.acceptance();
    var run = run(tests.run(), tests.output(), mustBuild);
    var check = run.asCheck(Secrets.mask(tests.run()));
    if (run.ending() == Run.Ending.NOT_STARTED) {
      return new Tested(new Results.Unknown(run.note()), check);
    }
    try {
      var results =
          mishap(run)
              .<Results>map(cause -> new Results.Broken(cause + " " + where + ".", run.tail()))
              .orElseGet(() -> Results.of(where, cases(tests.output()), tree));
      return new Tested(
          results instanceof Results.Broken broken
              ? new Results.Broken(broken.cause(), run.tail())
              : results,
          check);
    } catch (ReportException e) {
      return new Tested(
          new Results.Broken(
              "The tests left no usable report %s: %s"
                  .formatted(where, carriage.hide(String.valueOf(e.getMessage()))),
              run.tail()),
          check);
    }
  }

  /**
   * Runs a command that writes {@code output}. An older one is deleted first, so that it cannot
   * pass for new.
   */
  public Run run(String command, String output, boolean mustBuild) {
    workspace.files().delete(output);
    return run(shell(command), mustBuild);
  }

  Run run(String script, boolean mustBuild) {
    return carriage.hide(sandbox.run(workspace, prepared(script, mustBuild), Network.OFF));
  }

  /** All in one script, since what the setup starts ends with the sandbox. */
  String prepared(String script, boolean mustBuild) {
    return "%s >&2 || exit %d\n%s >&2 || %s\n(%s)\nstatus=$?\n%s >&2 || exit %d\nexit $status"
        .formatted(
            shell(harness.setup()),
            SETUP_FAILED,
            shell(harness.build()),
            mustBuild ? "exit " + BUILD_FAILED : ":",
            script,
            shell(harness.teardown()),
            TEARDOWN_FAILED);
  }

  /** What went wrong around the command itself, if anything did. */
  public static Optional<String> mishap(Run run) {
    return run.ending() != Run.Ending.EXITED
        ? Optional.of("The command did not end by itself (" + run.note() + ")")
        : Optional.ofNullable(
            Map.of(
                    SETUP_FAILED,
                    "The setup failed",
                    BUILD_FAILED,
                    "The build failed",
                    TEARDOWN_FAILED,
                    "The teardown failed")
                .get(run.status()));
  }

  static String shell(String command) {
    return "sh -c " + Sandbox.quoted(command);
  }

  /** Throws {@link ReportException}. */
  public ReportFile report(String path) {
    return workspace
        .files()
        .read(path, ReportFile.MOST_BYTES + 1)
        .map(bytes -> ReportFile.read(path, workspace.files().root().resolve(path)))
        .orElseThrow(() -> new ReportException(path, "was not written."));
  }

  private List<TestCase> cases(String output) {
    var place = workspace.files().root().resolve(output);
    var cases =
        Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS)
            ? casesUnder(place)
            : TestReports.read(report(output));
    // A file that fails to load may be named by its whole path, which differs from run to run.
    var root = workspace.files().root() + "/";
    return cases.stream()
        .map(test ->
            new TestCase(
                test.file(),
                carriage.hide(test.name().replace(root, "")),
                test.status(),
                carriage.hide(test.message())))
        .toList();
  }

  private List<TestCase> casesUnder(Path folder) {
    try (var files = Files.walk(folder)) {
      return files
          .map(file -> workspace.files().root().relativize(file).toString())
          .filter(path -> path.endsWith(".xml") || path.endsWith(".json"))
          .sorted()
          .limit(MOST_REPORTS)
          .flatMap(path -> TestReports.in(report(path)).stream())
          .flatMap(List::stream)
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new ReportException(
          harness.acceptance().output(), "could not be read: " + e.getMessage());
    }
  }

  @Override
  public void close() {
    workspace.close();
  }
}
