package dev.gauntlet.review.verify;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.context.Passage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the verifier made of one candidate, as it is remembered.
 *
 * @param severity the gravest among it and its duplicates
 * @param gap what its trigger needs that the failure model neither names nor accepts
 * @param proposal why an ADR that it argues against should be superseded
 */
record Ruling(
    @Nullable Dropped dropped,
    Severity severity,
    boolean minor,
    int rank,
    @Nullable String gap,
    @Nullable String proposal) {

  /**
   * @param duplicateOf the key of the candidate that stands for it
   * @param refuted whether it was dropped on the strength of the code
   * @param shown the code on which the drop rests
   */
  record Dropped(
      String reason,
      @Nullable String duplicateOf,
      boolean refuted,
      @Nullable String adr,
      @Nullable String failureModel,
      List<Passage> shown) {}

  /** The key of the candidate that stands for a dropped duplicate. */
  Optional<String> original() {
    return Optional.ofNullable(dropped).map(Dropped::duplicateOf);
  }

  /** A finding that was kept, as this ruling leaves it. */
  Finding grade(Finding finding) {
    var gravest = severity.atLeast(finding.severity());
    // What a maintainer has seen unfolded stays so.
    var folded = finding.state() == Finding.State.OPEN ? finding.folded() : minor;
    var graded =
        finding.judged(
            gap == null ? gravest : gravest.atMost(Severity.P2),
            Finding.Verification.VERIFIED,
            folded);
    return noted(
        noted(graded, "Outside the failure model:", gap), "Proposes to supersede ADR", proposal);
  }

  /** A finding that is carried on from an earlier review has its note already. */
  private static Finding noted(Finding finding, String lead, @Nullable String note) {
    return note == null || finding.body().contains("\n\n" + lead)
        ? finding
        : finding.withBody(finding.body() + "\n\n" + lead + " " + Wording.sentence(note));
  }
}
