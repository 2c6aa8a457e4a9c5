package dev.gauntlet.review.evidence;

import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.checks.reports.TestReports;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Evidence;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the repository's own CI says of a change. Nothing is run for it. */
final class Observed {
  private static final Logger log = LoggerFactory.getLogger(Observed.class);
  private static final Pattern DEFINES_CI =
      Pattern.compile(
          "^(\\.github/(workflows|actions)|\\.circleci|\\.buildkite)/|(^|/)(action\\.ya?ml|Jenkinsfile|(\\.gitlab-ci|\\.travis|\\.drone|\\.cirrus|\\.?appveyor|azure-pipelines)\\.ya?ml)$");

  /** So that a cut summary keeps what matters. */
  private static final List<Check.Outcome> FIRST =
      List.of(Check.Outcome.PENDING, Check.Outcome.TIMEOUT, Check.Outcome.FAIL);

  private final Change change;
  private final Troubles troubles = new Troubles();
  private final Regressions regressions = new Regressions();
  private final LineCoverage coverage;
  private final List<Check> checks = new ArrayList<>();
  private boolean measuredMerge;

  Observed(Change change) {
    this.change = change;
    coverage = new LineCoverage(change.repository(), change.head());
  }

  Observed read(Ci ci, Supplier<List<ChangedFile>> files) {
    try {
      var jobs =
          ci.checks(change.head(), troubles::add).stream()
              .distinct()
              .sorted(
                  Comparator.comparingInt((Check check) -> -FIRST.indexOf(check.result()))
                      .thenComparing(Check::command)
                      .thenComparing(Check::toString))
              .toList();
      if (!jobs.isEmpty()) {
        read(ci, jobs, files.get());
      }
    } catch (GitException | TooLargeException e) {
      troubles.add(
          new Ci.Failure("CI could not be compared with the change: " + e.getMessage(), false));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      if (!Thread.currentThread().isInterrupted()) {
        log.error("CI could not be read at {}", change.head(), e);
      }
      troubles.add(
          new Ci.Failure(
              "Gauntlet itself failed (%s); its log has the details."
                  .formatted(e.getClass().getSimpleName()),
              false));
    }
    return this;
  }

  private void read(Ci ci, List<Check> jobs, List<ChangedFile> files) {
    var edited = definingCi(files.stream().flatMap(file -> Stream.of(file.path(), file.oldPath())));
    if (!edited.isEmpty()) {
      troubles.note(
          "The change edits %s, so it decides what CI reports. No result counts as evidence, and no artifact was read."
              .formatted(Wording.some(edited, 3)));
      jobs.forEach(job ->
          checks.add(
              new Check(
                  job.command(), job.result(), job.source(), "Not trusted: the change edits CI.")));
      return;
    }
    checks.addAll(jobs);
    var analyses = new Analyses(change, files);
    new Artifacts(ci, troubles)
        .read(
            change.head(),
            (artifact, report) -> {
              TestReports.in(report).ifPresent(tests -> regressions.onHead(artifact, tests));
              analyses.offer(report);
              measuredMerge |= coverage.offer(report) && artifact.ofMerge();
            });
    if (regressions.needsBase()) {
      new Artifacts(ci, troubles)
          .read(
              change.base(), (_, report) -> TestReports.in(report).ifPresent(regressions::onBase));
    }
    Stream.concat(regressions.checks(), analyses.checks()).forEach(checks::add);
  }

  static List<String> definingCi(Stream<String> paths) {
    return paths.filter(DEFINES_CI.asPredicate()).distinct().toList();
  }

  Evidence evidence(FindingIds ids) {
    return new Evidence(
        Check.Source.OBSERVED,
        Stream.concat(troubles.checks(), checks.stream()).toList(),
        regressions.findings(ids));
  }

  Troubles troubles() {
    return troubles;
  }

  LineCoverage coverage() {
    return coverage;
  }

  /** CI may have measured the head merged into its base, where such a file has other lines. */
  boolean mayHaveShifted(ChangedFile file) {
    var repository = change.repository();
    return measuredMerge
        && !repository
            .text(change.base(), file.oldPath())
            .equals(repository.text(change.baseTip(), file.oldPath()));
  }
}
