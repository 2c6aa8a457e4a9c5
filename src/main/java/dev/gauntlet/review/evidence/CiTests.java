package dev.gauntlet.review.evidence;

import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestReports;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.util.ArrayList;
import java.util.List;

/** The test reports that CI left on a change's commits, as far as they can be trusted. */
public final class CiTests {
  private final Ci ci;
  private final Change change;
  private boolean metOutage;

  public CiTests(Ci ci, Change change) {
    this.ci = ci;
    this.change = change;
  }

  /** {@code ofMerge} if its run had the commit merged into its base. */
  public record Report(String artifact, boolean ofMerge, List<TestCase> tests) {}

  /** Every report of a commit, or else the {@code doubts} why not: a part proves no absence. */
  public record Reading(List<Report> reports, List<String> doubts) {
    static Reading doubting(String doubt) {
      return new Reading(List.of(), List.of(doubt));
    }
  }

  public Reading on(String commit) {
    var edited = Observed.definingCi(change.paths().stream());
    if (!edited.isEmpty()) {
      return Reading.doubting(
          "The change edits %s, so it decides what CI reports.".formatted(Wording.some(edited, 3)));
    }
    var troubles = new Troubles();
    var pending =
        ci.checks(commit, troubles::add).stream()
            .filter(check -> check.result() == Check.Outcome.PENDING)
            .map(Check::command)
            .distinct()
            .sorted()
            .toList();
    if (!pending.isEmpty()) {
      return Reading.doubting(
          "CI has not finished at %s: %s.".formatted(commit, Wording.some(pending, 3)));
    }
    var reports = new ArrayList<Report>();
    new Artifacts(ci, troubles)
        .read(
            commit,
            (artifact, file) ->
                TestReports.in(file)
                    .ifPresent(tests ->
                        reports.add(new Report(artifact.name(), artifact.ofMerge(), tests))));
    metOutage |= troubles.mayPass();
    var doubts = troubles.checks().map(check -> String.valueOf(check.note())).toList();
    if (!doubts.isEmpty()) {
      return new Reading(List.of(), doubts);
    }
    return reports.isEmpty()
        ? Reading.doubting("CI has left no test report at %s.".formatted(commit))
        : new Reading(reports, List.of());
  }

  /** Whether CI was out of reach in a way that may pass. */
  public boolean metOutage() {
    return metOutage;
  }
}
