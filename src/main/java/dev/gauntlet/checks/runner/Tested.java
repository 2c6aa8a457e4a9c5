package dev.gauntlet.checks.runner;

import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestReports;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.secrets.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A run, and its tests by name: those in the reports that it wrote anywhere in its workspace, or
 * else the failures that it printed.
 */
record Tested(Run run, Map<String, TestCase.Status> tests) {
  private static final Set<String> DEPENDENCIES = Set.of("node_modules", ".venv", "vendor");
  private static final int MOST_REPORTS = 5_000;

  /** A longer output may have lost its start, and with it some failures. */
  private static final int SURELY_WHOLE = 20_000;

  /** By unittest, TAP, pytest, go test and cargo test. */
  private static final List<Pattern> PRINTED_FAILURES =
      Stream.of(
              "(?:FAIL|ERROR): (\\w+ \\([\\w.]+\\)).*",
              " *not ok \\d+ - (?!.* # TODO)(.+)",
              "(?:FAILED|ERROR) (\\S+::\\S+).*",
              " *--- FAIL: (\\S+) .*",
              "test (\\S+) \\.\\.\\. FAILED")
          .map(line -> Pattern.compile("(?m)^" + line + "$"))
          .toList();

  /** A report that was there before, from the install or in the tree, is not this run's. */
  static Tested by(Supplier<Run> command, Workspace workspace) {
    var root = workspace.files().root();
    var before = candidates(root);
    var run = command.get();
    var tests = new TreeMap<String, TestCase.Status>();
    if (!run.passed()) {
      candidates(root).entrySet().stream()
          .filter(file -> !file.getValue().equals(before.get(file.getKey())))
          .limit(MOST_REPORTS)
          .flatMap(file -> testsIn(file.getKey()))
          .forEach(test ->
              tests.merge(
                  Secrets.mask((test.file() + " " + test.name()).replace(root + "/", "").strip()),
                  test.status(),
                  (one, other) -> one == TestCase.Status.FAILED ? one : other));
    }
    if (tests.isEmpty()
        && run.ending() == Run.Ending.EXITED
        && run.output().length() < SURELY_WHOLE) {
      PRINTED_FAILURES.stream()
          .flatMap(line -> line.matcher(run.output().replace(root + "/", "")).results())
          .forEach(failure -> tests.put(failure.group(1), TestCase.Status.FAILED));
    }
    return new Tested(run, tests);
  }

  List<String> failed() {
    return tests.keySet().stream().filter(this::fails).toList();
  }

  boolean fails(String test) {
    return tests.get(test) == TestCase.Status.FAILED;
  }

  /**
   * Those that fail here and passed on the base, or are new. Where the change mends a failure, the
   * suite may have got further than it did, and a test that the base did not reach is not new.
   */
  List<String> brokenSince(Tested base) {
    var sameReach = !base.failed().isEmpty() && base.failed().stream().allMatch(this::fails);
    return failed().stream()
        .filter(test ->
            base.tests.containsKey(test)
                ? base.tests.get(test) == TestCase.Status.PASSED
                : sameReach)
        .toList();
  }

  private static Stream<TestCase> testsIn(Path file) {
    try {
      return TestReports.in(ReportFile.read(file.toString(), file)).stream().flatMap(List::stream);
    } catch (ReportException e) {
      // Builds write all kinds of XML and JSON.
      return Stream.empty();
    }
  }

  /** No link is followed. */
  private static Map<Path, FileTime> candidates(Path root) {
    var found = new TreeMap<Path, FileTime>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return DEPENDENCIES.stream().anyMatch(folder::endsWith)
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isRegularFile() && file.toString().matches(".*\\.(xml|json)")) {
                found.put(file, attributes.lastModifiedTime());
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
