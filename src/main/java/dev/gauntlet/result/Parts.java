package dev.gauntlet.result;

import static dev.gauntlet.result.Wording.count;

import java.util.List;
import java.util.stream.Stream;

/** What a review gathers. All else in a result follows from it, here alone. */
final class Parts {
  final String base;
  final String head;
  Scope scope = Scope.unknown();
  List<Coverage> coverage = List.of();
  Result.Points points = Result.Points.NONE;
  List<String> gaps = List.of();
  List<String> notices = List.of();
  List<Check> checks = List.of();
  Usage usage = Usage.NONE;

  Parts(String base, String head) {
    this.base = base;
    this.head = head;
  }

  Parts(Result result) {
    this(result.base(), result.head());
    scope = result.scope();
    coverage = result.coverage();
    points =
        new Result.Points(
            result.findings(), result.comments(), result.suppressions(), result.observations());
    gaps = result.gaps();
    notices = result.notices();
    checks = result.checks();
    usage = result.usage();
  }

  void findings(Stream<Finding> findings) {
    points =
        new Result.Points(
            findings.toList(), points.comments(), points.suppressions(), points.observations());
  }

  Result result() {
    var findings = points.findings();
    var verdict = Verdict.of(findings, gaps);
    var read = coverage.stream().filter(Coverage::wasRead).count();
    return new Result(
        Result.SCHEMA_VERSION,
        verdict,
        reason(verdict, read),
        summary(read),
        base,
        head,
        gaps,
        notices,
        findings,
        points.comments(),
        points.suppressions(),
        points.observations(),
        scope,
        coverage,
        checks,
        Quality.of(findings.stream().filter(Finding::stands).toList(), gaps, read),
        usage);
  }

  private String reason(Verdict verdict, long read) {
    return switch (verdict) {
      case REQUEST_CHANGES ->
          count(points.findings().stream().filter(Finding::blocks).count(), "finding")
              + " must be fixed before merging.";
      case INCOMPLETE -> gaps.getFirst();
      case APPROVE ->
          read == 0
              ? "Every changed file is excluded from review."
              : "No blocking finding in " + count(read, "file") + ".";
    };
  }

  private String summary(long read) {
    var changed = coverage.size() + scope.filesExcluded().size();
    var run = checks.stream().filter(Check::wasRunHere).count();
    return changed == 0
        ? "No file was reviewed."
        : "Reviewed %d of %s. %s"
            .formatted(
                read,
                count(changed, "changed file"),
                run == 0 ? "No build or test was run." : "Ran " + count(run, "command") + ".");
  }
}
