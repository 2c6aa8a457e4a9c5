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
import java.util.regex.Pattern;

/**
 * A finding of an earlier review, under its file's present name.
 *
 * @param anchor where the change still has its code
 */
record Earlier(Finding finding, boolean onRemovedLines, Optional<Anchor.Changed> anchor) {
  private static final int LINES_NEARBY = 10;
  private static final double SAME_TITLE = 0.6;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  boolean isExact() {
    return finding.byDetector();
  }

  /** The quote, up to where a very long line of it was cut. */
  static String codeOf(Finding finding) {
    return requireNonNullElse(finding.quote(), "").split("…(\n|$)", 2)[0];
  }

  /**
   * Above zero where {@code other} is this finding again; the higher, the surer.
   *
   * @param onReadLines whether an earlier review read all that {@code other} quotes
   */
  double likeness(Finding other, boolean onReadLines) {
    if (!Objects.equals(finding.path(), other.path()) || isExact() != other.byDetector()) {
      return 0;
    }
    if (isExact()) {
      return isOfTheKindOf(other) && (finding.stands() || covers(other)) ? 1 : 0;
    }
    var wording = sharedWords(finding.title(), other.title());
    var sameTitle = wording >= SAME_TITLE;
    var distance =
        Math.max(
            requireNonNull(finding.line()) - requireNonNull(other.endLine()),
            requireNonNull(other.line()) - requireNonNull(finding.endLine()));
    var nearby = distance <= LINES_NEARBY;
    if (anchor.isEmpty()) {
      return sameTitle && (finding.stands() || nearby || wording == 1) ? wording : 0;
    }
    if (!sameTitle && outgrowsDecline(other)) {
      return 0;
    }
    // Its own code still stands, so what lies in newer code is another fault.
    if (distance <= 0) {
      return sameTitle || onReadLines || encloses(other) ? 1.5 + wording : 0;
    }
    if (!onReadLines) {
      return 0;
    }
    return Objects.equals(finding.quote(), other.quote())
        ? 1 + wording
        : sameTitle && nearby ? wording : 0;
  }

  /** Whether one exact check found both in one file. */
  boolean isOfTheKindOf(Finding other) {
    return Objects.equals(finding.path(), other.path()) && finding.title().equals(other.title());
  }

  /** A decline of one secret is no decline of the next, which the body lists by its line. */
  private boolean covers(Finding exact) {
    return Objects.equals(finding.quote(), exact.quote())
        && finding.reasoning().equals(exact.reasoning())
        && numbersIn(exact) <= numbersIn(finding);
  }

  private static long numbersIn(Finding exact) {
    return NUMBER.matcher(exact.body()).results().count();
  }

  private boolean outgrowsDecline(Finding other) {
    return !finding.stands()
        && other.severity().blocks()
        && !finding.severity().isAtLeast(other.severity());
  }

  private boolean encloses(Finding other) {
    return requireNonNull(finding.line()) <= requireNonNull(other.line())
        && requireNonNull(other.endLine()) <= requireNonNull(finding.endLine());
  }

  static boolean isSameTitle(String one, String other) {
    return sharedWords(one, other) >= SAME_TITLE;
  }

  /** {@code other} as this finding's present form. The same code does not become less grave. */
  Finding continuedAs(Finding other) {
    var severity =
        anchor.isPresent() ? other.severity().atLeast(finding.severity()) : other.severity();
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
