package dev.gauntlet.review.memory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Finding;
import dev.gauntlet.review.anchor.Anchor;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A finding of an earlier review, under its file's present name.
 *
 * @param anchor where the change still has its code
 */
record Earlier(Finding finding, boolean onRemovedLines, Optional<Anchor.Changed> anchor) {
  private static final int LINES_NEARBY = 10;
  private static final double SAME_TITLE = 0.6;
  private static final double RELATED_TITLE = 0.2;

  boolean isExact() {
    return finding.agent().equals(Finding.DETECTOR);
  }

  /** The quote, up to where a very long line of it was cut. */
  static String codeOf(Finding finding) {
    return requireNonNullElse(finding.quote(), "").split("…(\n|$)", 2)[0];
  }

  /** Above zero where {@code other} is this finding again; the higher, the surer. */
  double likeness(Finding other) {
    if (!Objects.equals(finding.path(), other.path())
        || isExact() != other.agent().equals(Finding.DETECTOR)) {
      return 0;
    }
    var wording = sharedWords(finding.title(), other.title());
    if (isExact()) {
      // A decline of one secret is no decline of the next.
      return wording == 1 && (finding.stands() || Objects.equals(finding.quote(), other.quote()))
          ? 1
          : 0;
    }
    if (!finding.stands()
        && !finding.severity().blocks()
        && other.severity().blocks()
        && wording < RELATED_TITLE) {
      return 0;
    }
    var distance =
        anchor
            .map(here ->
                Math.max(
                    here.line() - requireNonNull(other.endLine()),
                    requireNonNull(other.line()) - here.endLine()))
            .orElse(0);
    var samePlace =
        anchor.isPresent() && (distance <= 0 || Objects.equals(finding.quote(), other.quote()));
    return samePlace
        ? (distance <= 0 ? 1.5 : 1) + wording
        : wording >= SAME_TITLE && distance <= LINES_NEARBY ? wording : 0;
  }

  /** {@code other} as this finding's present form. The same code does not become less grave. */
  Finding continuedAs(Finding other) {
    var severity =
        anchor.isPresent() && finding.severity().isAtLeast(other.severity())
            ? finding.severity()
            : other.severity();
    return other
        .judged(severity, other.verification(), finding.folded())
        .known(finding.findingId(), Finding.State.OPEN, null, null);
  }

  private static double sharedWords(String one, String other) {
    var first = words(one);
    var second = words(other);
    var shared = first.stream().filter(second::contains).count();
    return shared / (double) (first.size() + second.size() - shared);
  }

  private static Set<String> words(String title) {
    return Set.copyOf(List.of(title.toLowerCase(Locale.ROOT).split("(?U)\\W+", -1)));
  }
}
