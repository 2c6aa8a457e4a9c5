package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Expectation;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.judge.Gate;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.evidence.CiTests;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides what would need something run by CI's test reports alone. What they cannot show is
 * unverified.
 */
public record CiGate(CiTests ci) implements Gate {
  private static final String REMEDY =
      " The operator can turn the runner on, or `gauntlet accept` can judge it in a clone.";

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Tested
        || proof instanceof Proof.Walked
        || proof instanceof Proof.Scored;
  }

  @Override
  public Rulings judge(List<Criterion> criteria, Change candidate, Rulings soFar) {
    var harness =
        criteria.stream()
            .map(Criterion::proof)
            .filter(Proof.Tested.class::isInstance)
            .map(proof -> ((Proof.Tested) proof).harness())
            .findFirst()
            .orElseThrow();
    var changed = candidate.paths();
    var tests = changed.stream().filter(harness.acceptance().files().rooted()).toList();
    var edited =
        tests.stream().filter(path -> candidate.repository().has(candidate.base(), path)).toList();

    var onHead = ci.on(candidate.head());
    var head = results(onHead, candidate, candidate.head());
    var base =
        head instanceof Results.Reported
            ? results(ci.on(candidate.base()), candidate, candidate.base())
            : head;
    var overlaid =
        tests.isEmpty()
            ? base
            : tests.equals(changed)
                ? head
                : new Results.Unknown(
                    "CI did not run this change's tests on the base's code, so the test is not"
                        + " known to fail there."
                        + REMEDY);
    var trial = new Trial(base, overlaid, head);

    return new Rulings(
        criteria.stream()
            .map(criterion ->
                criterion.proof() instanceof Proof.Tested tested
                    ? doubted(
                        criterion,
                        trial.rule(criterion),
                        isUnreported(criterion, tested.expectation(), trial),
                        edited)
                    : criterion.unverified(
                        "It needs the change's code run, and the runner is off." + REMEDY))
            .toList(),
        List.of(),
        limitations(onHead, candidate));
  }

  /** CI runs its own commands, so a test that it does not report may only lie outside them. */
  private static boolean isUnreported(Criterion criterion, Expectation expectation, Trial trial) {
    if (!(trial.head() instanceof Results.Reported now)) {
      return false;
    }
    Predicate<TestName> known =
        test ->
            !now.named(test).isEmpty()
                || (trial.base() instanceof Results.Reported before
                    && !before.named(test).isEmpty());
    return switch (expectation) {
      case Expectation.Invariant(var test) -> !known.test(test);
      case Expectation.Retired(var retired) -> !retired.stream().allMatch(known);
      case Expectation.Intact _ -> false;
      case Expectation.Behaviour _, Expectation.Red _ ->
          now.carrying(criterion.id()).size() != 1
              || (trial.overlaid() instanceof Results.Reported laid
                  && laid.carrying(criterion.id()).size() != 1);
    };
  }

  /**
   * The base's test files are a specification's protected paths: who edits them decides what
   * passes.
   */
  private static Acceptance.Ruling doubted(
      Criterion criterion, Acceptance.Ruling ruling, boolean unreported, List<String> edited) {
    if (!unreported && (edited.isEmpty() || ruling.result() != Acceptance.Outcome.PASS)) {
      return ruling;
    }
    var why =
        unreported
            ? "CI may run other tests than the specification's command, or name them otherwise."
            : "The change edits %s, so a pass in CI is not trusted."
                .formatted(Wording.some(edited, 3));
    return criterion.ruled(
        Acceptance.Outcome.UNVERIFIED,
        Stream.concat(ruling.evidence().stream(), Stream.of(why + REMEDY)).toList());
  }

  /** Several jobs may each report a test. It counts once, and as its worst. */
  private static Results results(CiTests.Reading reading, Change change, String commit) {
    if (!reading.doubts().isEmpty()) {
      return new Results.Unknown(String.join(" ", reading.doubts()));
    }
    var worse =
        BinaryOperator.maxBy(
            Comparator.comparingLong((List<TestCase> runs) -> count(runs, TestCase.Status.FAILED))
                .thenComparingLong(runs -> count(runs, TestCase.Status.PASSED)));
    var tests = new LinkedHashMap<TestName, List<TestCase>>();
    var tree = change.repository().paths(commit);
    var where = "in CI at " + commit;
    var all = reading.reports().stream().flatMap(report -> report.tests().stream()).toList();
    var names = Results.names(all, tree);
    for (var report : reading.reports()) {
      report.tests().stream()
          .collect(Collectors.groupingBy(names, LinkedHashMap::new, Collectors.toList()))
          .forEach((name, runs) -> tests.merge(name, runs, worse));
    }
    var results = Results.of(where, tests.values().stream().flatMap(List::stream).toList(), tree);
    return results instanceof Results.Broken broken ? new Results.Unknown(broken.cause()) : results;
  }

  private static long count(List<TestCase> runs, TestCase.Status status) {
    return runs.stream().filter(run -> run.status() == status).count();
  }

  private static List<String> limitations(CiTests.Reading onHead, Change candidate) {
    var notes =
        new ArrayList<>(
            List.of("Gauntlet ran nothing, since the runner is off for this repository."));
    if (!onHead.reports().isEmpty()) {
      notes.add(
          "The head's test results are from the artifacts: "
              + Wording.some(
                  onHead.reports().stream().map(CiTests.Report::artifact).distinct().toList(), 5)
              + ".");
    }
    if (onHead.reports().stream().anyMatch(CiTests.Report::ofMerge)
        && !candidate.base().equals(candidate.baseTip())) {
      notes.add(
          "CI tested the head merged into its base branch, which has moved on from the merge"
              + " base.");
    }
    return notes;
  }
}
