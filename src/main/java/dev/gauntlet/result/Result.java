package dev.gauntlet.result;

import static dev.gauntlet.result.Wording.count;

import java.util.List;
import java.util.Optional;

/**
 * The outcome of one review, as the published schema describes it.
 *
 * @param base the merge base
 * @param gaps what the review could not do, each with its cause; empty for a whole review
 * @param notices answers to commands, such as a decline of an id that does not exist
 * @param findings the most important first
 */
public record Result(
    int schemaVersion,
    Verdict verdict,
    String verdictReason,
    String summary,
    String base,
    String head,
    List<String> gaps,
    List<String> notices,
    List<Finding> findings,
    List<Comment> comments,
    List<Suppression> suppressions,
    List<Observation> observations,
    Scope scope,
    List<Coverage> coverage,
    List<Check> checks,
    Quality prQuality,
    Usage usage) {

  public static final int SCHEMA_VERSION = 1;

  /** The parts of a result that a review gathers; the verdict follows from them. */
  public record Points(
      List<Finding> findings,
      List<Comment> comments,
      List<Suppression> suppressions,
      List<Observation> observations) {
    public static final Points NONE = new Points(List.of(), List.of(), List.of());

    public Points(List<Finding> findings, List<Comment> comments, List<Suppression> suppressions) {
      this(findings, comments, suppressions, List.of());
    }
  }

  public static Result of(
      String base, String head, Scope scope, List<Coverage> coverage, Points points, Usage usage) {
    return of(
        base,
        head,
        scope,
        coverage,
        points,
        Gaps.in(scope, coverage, points.comments()),
        List.of(),
        usage);
  }

  private static Result of(
      String base,
      String head,
      Scope scope,
      List<Coverage> coverage,
      Points points,
      List<String> gaps,
      List<String> notices,
      Usage usage) {
    var findings = points.findings();
    var verdict = Verdict.of(findings, gaps);
    var read = coverage.stream().filter(Coverage::wasRead).count();
    var changed = coverage.size() + scope.filesExcluded().size();
    var reason =
        switch (verdict) {
          case REQUEST_CHANGES ->
              count(findings.stream().filter(Finding::blocks).count(), "finding")
                  + " must be fixed before merging.";
          case INCOMPLETE -> gaps.getFirst();
          case APPROVE ->
              read == 0
                  ? "Every changed file is excluded from review."
                  : "No blocking finding in " + count(read, "file") + ".";
        };
    var summary =
        changed == 0
            ? "No file was reviewed."
            : "Reviewed %d of %s. No build or test was run."
                .formatted(read, count(changed, "changed file"));
    return new Result(
        SCHEMA_VERSION,
        verdict,
        reason,
        summary,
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
        List.of(),
        Quality.of(findings.stream().filter(Finding::stands).toList(), gaps, read),
        usage);
  }

  /** The result of a review that could not read its change at all. */
  public static Result notReviewed(String base, String head, String cause) {
    return of(
        base,
        head,
        Scope.unknown(),
        List.of(),
        Points.NONE,
        List.of(Wording.sentence(cause)),
        List.of(),
        Usage.NONE);
  }

  /** The finding that can be declined under {@code id}, in any letter case. */
  public Optional<Finding> declinable(String id) {
    return findings.stream()
        .filter(finding ->
            finding.findingId().equalsIgnoreCase(id) && finding.state() != Finding.State.FIXED)
        .findFirst();
  }

  /** This result, with its verdict worked out again. */
  public Result after(Decline decline) {
    return with(
        findings.stream()
            .map(finding ->
                finding.findingId().equals(decline.findingId())
                    ? finding.declined(decline)
                    : finding)
            .toList(),
        notices);
  }

  public Result withNotices(List<String> newNotices) {
    return with(findings, newNotices);
  }

  private Result with(List<Finding> newFindings, List<String> newNotices) {
    return of(
        base,
        head,
        scope,
        coverage,
        new Points(newFindings, comments, suppressions, observations),
        gaps,
        newNotices,
        usage);
  }

  /** How many findings are in {@code state}. */
  public long number(Finding.State state) {
    return findings.stream().filter(finding -> finding.state() == state).count();
  }

  public boolean readSomething() {
    return coverage.stream().anyMatch(Coverage::wasRead);
  }
}
