package dev.gauntlet.review.audit;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Band;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Joins the findings about one place into one entry of the punch list. */
final class Entries {
  private Entries() {}

  /**
   * The findings that make one entry each, the gravest first. It follows verification, so that a
   * refuted reason takes no other with it.
   */
  static List<List<Finding>> byPlace(List<Finding> findings) {
    return List.copyOf(
        findings.stream()
            .sorted(
                comparing(Finding::severity)
                    .thenComparing(finding -> finding.state() == Finding.State.NEW))
            .collect(
                Collectors.groupingBy(Entries::entryOf, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /**
   * An exact finding is declined alone, one from coverage is replaced alone when CI has news, and
   * one that may be withheld joins none that is shown.
   */
  private static List<Object> entryOf(Finding finding) {
    var path = finding.path();
    var line = finding.line();
    return path == null
            || line == null
            || finding.byDetector()
            || finding.agent().equals(Check.Source.COVERAGE.word())
        ? List.of(finding.findingId())
        : List.of(
            path,
            line,
            finding.stands() ? Finding.State.OPEN : finding.state(),
            finding.security() && finding.surface() == Finding.Surface.ADJACENT);
  }

  /** The first of an {@code entry}, with the reasons of the rest. */
  static Finding asOne(List<Finding> entry) {
    var first = entry.getFirst();
    var others =
        entry.stream()
            .skip(1)
            .map(other ->
                other.title().equalsIgnoreCase(first.title())
                    ? "\n\nAlso raised by %s.".formatted(other.agent())
                    : "\n\nAlso raised by %s (%s): %s %s %s"
                        .formatted(
                            other.agent(),
                            Band.of(other).word(),
                            Wording.sentence(other.title()),
                            other.body(),
                            other.recommendation())
                        .stripTrailing());
    return first.withBody(first.body() + others.collect(joining()));
  }
}
