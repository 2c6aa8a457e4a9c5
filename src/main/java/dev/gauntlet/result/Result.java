package dev.gauntlet.result;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    Usage usage,
    @Nullable Audit audit,
    @Nullable Preview previewVerification,
    @Nullable Acceptance acceptance) {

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
    var parts = new Parts(base, head);
    parts.scope = scope;
    parts.coverage = coverage;
    parts.points = points;
    parts.gaps = Gaps.in(scope, coverage, points.comments());
    parts.usage = usage;
    return parts.result();
  }

  /** A judgement against a specification. It is an approval only once that is verified. */
  public static Result of(Acceptance acceptance) {
    var parts = new Parts(acceptance.base(), acceptance.candidate());
    parts.acceptance = acceptance;
    parts.gaps =
        Optional.ofNullable(acceptance.nextAction()).stream()
            .filter(_ -> acceptance.status() != Acceptance.Status.EXHAUSTED)
            .toList();
    parts.checks = acceptance.verification();
    parts.usage = acceptance.usage();
    return parts.result();
  }

  /** The result of a review that could not read its change at all. */
  public static Result notReviewed(String base, String head, String cause) {
    var parts = new Parts(base, head);
    parts.gaps = List.of(Wording.sentence(cause));
    return parts.result();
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
    return edited(parts ->
        parts.findings(
            findings.stream()
                .map(finding ->
                    finding.findingId().equals(decline.findingId())
                        ? finding.declined(decline)
                        : finding)));
  }

  public Result withNotices(List<String> newNotices) {
    return edited(parts -> parts.notices = newNotices);
  }

  /** With {@code evidence} in place of what its source showed before. */
  public Result with(Evidence evidence) {
    return edited(parts -> {
      parts.checks =
          Stream.concat(
                  checks.stream().filter(check -> check.source() != evidence.source()),
                  evidence.checks().stream())
              .sorted(comparing(Check::source))
              .toList();
      parts.findings(
          Stream.concat(
                  findings.stream()
                      .filter(finding -> !finding.agent().equals(evidence.source().word())),
                  evidence.findings().stream())
              .sorted(Finding.ORDER));
    });
  }

  /** With a walk, what it {@code found}, and the usage that includes its calls. */
  public Result with(Preview preview, List<Finding> found, Usage newUsage) {
    return edited(parts -> {
      parts.preview = preview;
      parts.usage = newUsage;
      parts.findings(Stream.concat(findings.stream(), found.stream()).sorted(Finding.ORDER));
    });
  }

  /** As an audit's result, with its {@code punchList} in place of the findings. */
  public Result with(Audit newAudit, List<Finding> punchList) {
    return edited(parts -> {
      parts.audit = newAudit;
      parts.findings(punchList.stream());
    });
  }

  /**
   * With what a {@code second} pass over the same change adds. It drew on the same budget, so its
   * usage includes this one's.
   */
  public Result followedBy(Result second, List<Finding> newFindings, List<String> newGaps) {
    return edited(parts -> parts.add(second, newFindings, newGaps));
  }

  /** With its findings and observations as tests left them, and what it has cost by now. */
  public Result tested(List<Finding> newFindings, List<Observation> claims, Usage newUsage) {
    return edited(parts -> {
      parts.points =
          new Points(
              newFindings.stream().sorted(Finding.ORDER).toList(), comments, suppressions, claims);
      parts.usage = newUsage;
    });
  }

  private Result edited(Consumer<Parts> edit) {
    var parts = new Parts(this);
    edit.accept(parts);
    return parts.result();
  }

  /** How many findings are in {@code state}. */
  public long number(Finding.State state) {
    return findings.stream().filter(finding -> finding.state() == state).count();
  }

  /** False where the change itself could not be read, or is empty. */
  public boolean hasScope() {
    return !coverage.isEmpty() || !scope.filesExcluded().isEmpty();
  }

  public boolean ranSomething() {
    return new Parts(this).commandsRun() > 0;
  }

  public boolean readSomething() {
    return coverage.stream().anyMatch(Coverage::wasRead);
  }
}
