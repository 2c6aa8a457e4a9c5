package dev.gauntlet.review.reproduce;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Reproduction.Outcome;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Anchor;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.change.FindingIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Tests a target's load-bearing claims. One that a run contradicts is a finding on its lines. */
record Claims(Reproducer reproducer, Subjects subjects, Anchors anchors, FindingIds ids) {
  private static final int MOST_TESTED = 10;

  record Checked(List<Observation> claims, List<Finding> findings) {}

  Checked check(List<Observation> claims, List<Finding> findings, Consumer<String> progress) {
    var checked = new Checked(new ArrayList<>(), new ArrayList<>(findings));
    for (var claim : claims) {
      if (checked.claims.size() >= MOST_TESTED || claim.subject().isBlank()) {
        checked.claims.add(claim);
        continue;
      }
      progress.accept("Checking claim " + (checked.claims.size() + 1));
      var tested = reproducer.test(subjects.of(claim));
      checked.claims.add(
          new Observation(claim.agent(), claim.subject(), claim.seen(), tested.reproduction()));
      var place = place(tested.quote());
      if (tested.reproduction().outcome() == Outcome.SHOWN
          && findings.stream()
              .noneMatch(known -> place.filter(it -> covers(known, it)).isPresent())) {
        checked.findings.add(contradiction(claim, tested, place));
      }
    }
    return checked;
  }

  private Optional<Anchor.Changed> place(String quote) {
    return subjects.files().stream()
        .filter(_ -> !quote.isBlank())
        .flatMap(file -> anchors.added(file, quote).stream())
        .findFirst();
  }

  private static boolean covers(Finding known, Anchor.Changed place) {
    return known.blocks()
        && place.file().path().equals(known.path())
        && Objects.requireNonNull(known.line()) <= place.endLine()
        && place.line() <= Objects.requireNonNull(known.endLine());
  }

  private Finding contradiction(
      Observation claim, Reproducer.Tested tested, Optional<Anchor.Changed> place) {
    var finding =
        RunnerFindings.blocker(
            ids.next(place.map(it -> it.file().path()).orElse(""), claim.subject()),
            "A run contradicts the claim: " + Wording.clip(claim.subject(), 200),
            "The conclusion rests on this claim, and a test of it failed twice.",
            place.map(_ -> tested.quote()).orElse(null),
            "Correct the claim and what follows from it, or make it true.");
    return place
        .map(it -> finding.at(it.file().path(), it.line(), it.endLine(), null))
        .orElse(finding)
        .tested(tested.reproduction());
  }
}
