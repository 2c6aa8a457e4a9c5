package dev.gauntlet.review.audit;

import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Band;
import java.util.ArrayList;
import java.util.List;

/** What makes the bug hunt run by itself, in the words of a decision line. */
record Triggers(List<String> fired, boolean byFixes, boolean guardInDoubt) {
  static Triggers of(Survey survey, Fixes fixes) {
    var fired = new ArrayList<String>();
    if (survey.size().large()) {
      fired.add("large");
    }
    var categories =
        survey.risks().stream()
            .flatMap(risk -> risk.categories().stream())
            .distinct()
            .sorted()
            .toList();
    if (!categories.isEmpty()) {
      fired.add("risky by scope: " + String.join(", ", categories));
    }
    var kinds = new ArrayList<String>();
    if (fixes.cleared().stream().anyMatch(fix -> fix.band() == Band.MUST_FIX)) {
      kinds.add("must-fix");
    }
    if (fixes.cleared().stream().anyMatch(Audit.Fix::guardRewrite)) {
      kinds.add("guard rewrite");
    }
    if (!kinds.isEmpty()) {
      fired.add("risky by fixes: " + String.join(", ", kinds));
    }
    return new Triggers(fired, !kinds.isEmpty(), !fixes.inDoubt().isEmpty());
  }
}
