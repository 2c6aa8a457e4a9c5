package dev.gauntlet.review.memory;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.review.anchor.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** This review's findings beside the earlier ones: which are new, open, fixed or declined. */
public final class Course {
  private final Past past;
  private final List<Finding> detected;
  private final List<Candidate> candidates;
  private final List<Earlier> gone;

  /** {@code gone} are the earlier findings whose code the change no longer has. */
  Course(Past past, List<Finding> detected, List<Candidate> candidates, List<Earlier> gone) {
    this.past = past;
    this.detected = detected;
    this.candidates = candidates;
    this.gone = gone;
  }

  /** All but the declined, about which there is no more to ask. */
  public List<Candidate> toVerify() {
    return candidates.stream().filter(candidate -> candidate.finding().stands()).toList();
  }

  public List<Candidate> declined() {
    return candidates.stream().filter(candidate -> !candidate.finding().stands()).toList();
  }

  /** A candidate that verification dropped, perhaps in favour of another. */
  public record Drop(
      Finding finding, Suppression suppression, Optional<String> duplicateOf, boolean refuted) {}

  /**
   * Every finding in its present state.
   *
   * @param kept the candidates that verification left
   * @param unread the files that should have been read, and were not
   */
  public Result.Points points(
      List<Finding> kept, List<Drop> drops, List<Comment> comments, Set<String> unread) {
    var findings = new ArrayList<>(detected);
    var suppressions = new ArrayList<Suppression>();
    kept.forEach(finding ->
        findings.add(finding.state() == Finding.State.NEW ? asNewcomer(finding, drops) : finding));
    declined().forEach(candidate -> findings.add(candidate.finding()));
    for (var drop : drops) {
      if (drop.finding.state() == Finding.State.OPEN && drop.refuted && !past.hasSameCode()) {
        findings.add(fixed(drop.finding, drop.suppression.reason()));
      } else {
        suppressions.add(drop.suppression);
      }
    }
    for (var each : gone) {
      whySetAside(each)
          .ifPresentOrElse(
              reason -> suppressions.add(Suppression.of(each.finding(), reason)),
              () -> findings.add(withoutItsCode(each, unread)));
    }
    return new Result.Points(findings, comments, suppressions);
  }

  /** Why a finding whose code is gone is neither fixed nor open, if that is so. */
  private Optional<String> whySetAside(Earlier earlier) {
    if (past.leftWithTheBase(earlier)) {
      return Optional.of("Its code is now part of the base, and no longer of this change.");
    }
    if (earlier.isExact()) {
      return detected.stream().anyMatch(earlier::isOfTheKindOf)
          ? Optional.of("Its decline does not cover what the exact check finds now.")
          : Optional.empty();
    }
    return past.isOutOfSight(earlier)
        ? Optional.of("Its code is now in a file that is excluded from review.")
        : Optional.empty();
  }

  /** A model's finding is fixed only once its file has been read again. */
  private static Finding withoutItsCode(Earlier earlier, Set<String> unread) {
    var finding = earlier.finding();
    if (earlier.isExact()) {
      return fixed(finding, "The exact check no longer finds it.");
    }
    if (unread.contains(finding.path())) {
      return finding;
    }
    return fixed(
        finding,
        earlier.onRemovedLines()
            ? "The change no longer removes the quoted code."
            : "The quoted code is gone, and the review finds the fault no more.");
  }

  /** The goalposts stay put: a late note is folded, and a late blocker owns up. */
  private Finding asNewcomer(Finding finding, List<Drop> drops) {
    var predecessor =
        drops.stream()
            .filter(drop ->
                drop.finding.state() == Finding.State.OPEN
                    && drop.duplicateOf.equals(Optional.of(finding.findingId())))
            .findFirst();
    if (predecessor.isPresent()) {
      return finding.known(predecessor.get().finding.findingId(), Finding.State.OPEN, null, null);
    }
    var late =
        candidates.stream()
            .anyMatch(candidate ->
                candidate.id().equals(finding.findingId()) && past.hadRead(candidate.anchor()));
    return late
        ? finding
            .withFolded(true)
            .known(
                finding.findingId(),
                Finding.State.NEW,
                "An earlier review read these lines and missed it.",
                null)
        : finding;
  }

  private static Finding fixed(Finding finding, String evidence) {
    return finding
        .at(finding.path(), finding.line(), finding.endLine(), null)
        .known(finding.findingId(), Finding.State.FIXED, evidence, null);
  }

  public void keep(Result result, List<ChangedFile> read) {
    past.keep(
        result,
        read,
        candidates.stream().filter(candidate -> candidate.anchor().removed()).map(Candidate::id));
  }
}
