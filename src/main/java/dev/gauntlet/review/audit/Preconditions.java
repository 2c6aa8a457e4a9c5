package dev.gauntlet.review.audit;

import dev.gauntlet.result.Audit.Precondition;
import dev.gauntlet.result.Audit.Precondition.Status;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.Rung;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What an audit takes for granted, and whether it may. */
public final class Preconditions {
  private Preconditions() {}

  static List<Precondition> of(Change change, List<Check> checks) {
    var committed =
        isCommitted(change)
            ? new Precondition("committed", Status.MET, "All of the change is committed.")
            : new Precondition(
                "committed",
                Status.UNMET,
                "Uncommitted work is part of this audit. Commit or stash it to audit the branch"
                    + " alone.");
    return List.of(
        committed,
        green(checks.stream().filter(check -> check.source() != Check.Source.COVERAGE).toList()));
  }

  /** A result whose evidence has changed, with what follows from that if it is an audit's. */
  public static Result renewed(Result result, Change change) {
    var audit = result.audit();
    return audit == null
        ? result
        : result.with(
            audit.under(of(change, result.checks())),
            result.findings().stream().sorted(Band.ORDER).toList());
  }

  /** The head of uncommitted work is a bare tree. */
  public static boolean isCommitted(Change change) {
    return change.repository().commit(change.head()).isPresent();
  }

  private static Precondition green(List<Check> checks) {
    var outcomes =
        checks.stream()
            // A branch can be green with no linter, but not with no tests.
            .filter(check ->
                check.result() != Check.Outcome.NOT_APPLICABLE
                    || check.command().equals(Rung.TEST.word()))
            .map(Check::result)
            .collect(Collectors.toSet());
    if (outcomes.contains(Check.Outcome.FAIL) || outcomes.contains(Check.Outcome.TIMEOUT)) {
      return new Precondition(
          "green", Status.UNMET, "Tests or lint fail. Mend that first: an audit is no rescue.");
    }
    return outcomes.equals(Set.of(Check.Outcome.PASS))
        ? new Precondition("green", Status.MET, "Tests and lint pass.")
        : new Precondition(
            "green",
            Status.UNKNOWN,
            "Whether tests and lint pass is not known. The audit assumes that they do.");
  }
}
