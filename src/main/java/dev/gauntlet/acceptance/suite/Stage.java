package dev.gauntlet.acceptance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.checks.coverage.FileCoverage;
import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.SourcePaths;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestReports;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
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
import java.util.stream.Collectors;

/**
 * A workspace that is ready for a specification's commands: installed, and with its carried files.
 */
public record Stage(Sandbox sandbox, Harness harness, Workspace workspace, Carriage carriage)
    implements AutoCloseable {
  private static final int SETUP_FAILED = 201;
  private static final int BUILD_FAILED = 202;
  private static final int TEARDOWN_FAILED = 203;
  private static final int MOST_REPORTS = 5_000;
  private static final int MOST_TEXT_BYTES = 100_000;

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
    return new Tested(resultsOf(run, where, tree), run.asCheck(Secrets.mask(tests.run()), where));
  }

  private Results resultsOf(Run run, String where, List<String> tree) {
    if (run.ending() == Run.Ending.NOT_STARTED) {
      return new Results.Unknown(run.note());
    }
    var mishap = mishap(run);
    if (mishap.isPresent()) {
      return new Results.Broken(mishap.get() + " " + where + ".", run.tail());
    }
    try {
      var results = Results.of(where, cases(harness.acceptance().output()), tree);
      return results instanceof Results.Broken broken
          ? new Results.Broken(broken.cause(), run.tail())
          : results;
    } catch (ReportException e) {
      return new Results.Broken(
          "The tests left no usable report %s: %s"
              .formatted(where, carriage.hide(String.valueOf(e.getMessage()))),
          run.tail());
    }
  }

  /**
   * Runs a command that writes {@code output}. An older one is deleted first, so that it cannot
   * pass for new.
   */
  public Run run(String command, String output, boolean mustBuild) {
    workspace.files().delete(output);
    return carriage.hide(sandbox.run(workspace, prepared(command, mustBuild), Network.OFF));
  }

  /** All in one script, since what the setup starts ends with the sandbox. */
  String prepared(String command, boolean mustBuild) {
    return "%s >&2 || exit %d\n%s >&2 || %s\n%s\nstatus=$?\n%s >&2 || exit %d\nexit $status"
        .formatted(
            shell(harness.setup()),
            SETUP_FAILED,
            shell(harness.build()),
            mustBuild ? "exit " + BUILD_FAILED : ":",
            shell(command),
            shell(harness.teardown()),
            TEARDOWN_FAILED);
  }

  /** What went wrong around the command itself, if anything did. */
  public static Optional<String> mishap(Run run) {
    if (run.ending() != Run.Ending.EXITED) {
      return Optional.of("The command did not end by itself (" + run.note() + ")");
    }
    return switch (run.status()) {
      case SETUP_FAILED -> Optional.of("The setup failed");
      case BUILD_FAILED -> Optional.of("The build failed");
      case TEARDOWN_FAILED -> Optional.of("The teardown failed");
      default -> Optional.empty();
    };
  }

  /** The start of a file that a command left, or nothing. */
  String text(String path) {
    return new String(workspace.files().read(path, MOST_TEXT_BYTES).orElse(new byte[0]), UTF_8);
  }

  static String shell(String command) {
    return "sh -c " + Sandbox.quoted(command);
  }

  /** Throws {@link ReportException}. */
  private ReportFile report(String path) {
    if (!workspace.files().hasFile(path)) {
      throw new ReportException(path, "was not written.");
    }
    return ReportFile.read(path, workspace.files().root().resolve(path));
  }

  /**
   * The source files in the coverage report, which has at least one. Throws {@link
   * ReportException}.
   */
  public Map<String, FileCoverage> measured(Repository repository, String tree) {
    var output = requireNonNull(harness.coverage()).output();
    var coverage = new LineCoverage(repository, tree).add(report(output));
    var sources =
        coverage.paths().stream()
            .filter(harness.sources())
            .filter(path ->
                coverage.namesOf(path).stream().noneMatch(name -> isAnotherFile(name, path)))
            .collect(Collectors.toMap(path -> path, path -> coverage.of(path).orElseThrow()));
    if (sources.isEmpty()) {
      throw new ReportException(
          output,
          "names no file under %s. One that names build output would score every function as untested."
              .formatted(String.join(", ", harness.sourcePaths())));
    }
    return sources;
  }

  /** A report's paths are matched by their ends, by which dist/a.js could pass for src/a.js. */
  private boolean isAnotherFile(String reported, String path) {
    return SourcePaths.endings(FileKind.resolve("", reported))
        .filter(end -> !end.isEmpty() && workspace.files().hasFile(end))
        .findFirst()
        .filter(end -> !end.equals(path))
        .isPresent();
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
