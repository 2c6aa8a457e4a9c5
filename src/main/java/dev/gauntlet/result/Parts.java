package dev.gauntlet.result;

import static dev.gauntlet.result.Wording.count;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  @Nullable Audit audit;
  @Nullable Preview preview;
  @Nullable Acceptance acceptance;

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
    audit = result.audit();
    preview = result.previewVerification();
    acceptance = result.acceptance();
  }

  void findings(Stream<Finding> findings) {
    points =
        new Result.Points(
            findings.toList(), points.comments(), points.suppressions(), points.observations());
  }

  void add(Result second, List<Finding> findings, List<String> newGaps) {
    points =
        new Result.Points(
            both(points.findings(), findings),
            both(points.comments(), second.comments()),
            both(points.suppressions(), second.suppressions()),
            both(points.observations(), second.observations()));
    var places = findings.stream().map(Finding::path).collect(Collectors.toSet());
    coverage =
        coverage.stream()
            .map(row ->
                places.contains(row.path())
                    ? row.with(new Coverage(row.path(), Coverage.Outcome.FINDING, null))
                    : row)
            .toList();
    scope =
        new Scope(
            scope.claim(),
            scope.methodology(),
            both(scope.agents(), second.scope().agents()),
            scope.filesIncluded(),
            scope.filesExcluded(),
            scope.spotCheck());
    gaps = both(gaps, newGaps);
    usage = second.usage().after(usage);
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  Result result() {
    var findings = points.findings();
    var verdict = acceptance == null ? Verdict.of(findings, gaps) : Verdict.of(acceptance.status());
    var read = coverage.stream().filter(Coverage::wasRead).count();
    return new Result(
        Result.SCHEMA_VERSION,
        verdict,
        acceptance == null
            ? reason(verdict, read)
            : Objects.requireNonNullElse(
                acceptance.nextAction(), "Every mandatory criterion passes."),
        acceptance == null ? summary(read) : acceptance.tally() + ".",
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
        usage,
        audit,
        preview,
        acceptance);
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

  long commandsRun() {
    var tests =
        Stream.concat(
                points.findings().stream().map(Finding::reproduction),
                points.observations().stream().map(Observation::reproduction))
            .flatMap(Stream::ofNullable)
            .flatMap(reproduction -> reproduction.tries().stream())
            .filter(attempt -> attempt.output() != null)
            .distinct();
    return checks.stream().filter(Check::wasRunHere).count() + tests.count();
  }

  private String summary(long read) {
    var changed = coverage.size() + scope.filesExcluded().size();
    var run = commandsRun();
    return changed == 0
        ? "No file was reviewed."
        : "Reviewed %d of %s. %s"
            .formatted(
                read,
                count(changed, "changed file"),
                run == 0 ? "No build or test was run." : "Ran " + count(run, "command") + ".");
  }
}
