package dev.gauntlet.report;

import dev.gauntlet.result.Acceptance;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A judgement against a specification, as a table of its criteria. */
record AcceptanceSections(Acceptance acceptance, Untrusted text) {
  private static final String HEADER =
      "| Criterion | Outcome | Result | Evidence |\n| --- | --- | --- | --- |";
  private static final List<Acceptance.Outcome> WORST_FIRST =
      List.of(Acceptance.Outcome.FAIL, Acceptance.Outcome.UNVERIFIED, Acceptance.Outcome.PASS);

  /** The table tells the reason where that is a list of criteria. */
  boolean tellsReason() {
    return acceptance.status() == Acceptance.Status.PARTIAL;
  }

  Stream<Section> firstScreen() {
    var rows = rulings().map(ruling -> Item.of(row(ruling), Item.Rank.ROW)).toList();
    var limitations =
        acceptance.limitations().stream()
            .map(note -> Item.of("- " + text.sentence(note), Item.Rank.GAP))
            .toList();
    return Stream.of(
        Section.under(HEADER, "table row", rows),
        Section.headed("Limitations", "limitation", limitations));
  }

  /** No cell can hold several lines. */
  Section output() {
    return Section.counted(
        "Output",
        "output",
        rulings()
            .filter(ruling -> ruling.result() != Acceptance.Outcome.PASS)
            .flatMap(ruling ->
                ruling.evidence().stream()
                    .filter(evidence -> evidence.contains("\n"))
                    .map(evidence ->
                        Item.of(
                            "Of " + text.code(ruling.id()) + ":\n\n" + text.fence("", evidence),
                            Item.Rank.FINDING)))
            .toList());
  }

  /** So that a cut table keeps what matters. */
  private Stream<Acceptance.Ruling> rulings() {
    return acceptance.criteria().stream()
        .sorted(
            Comparator.comparing((Acceptance.Ruling ruling) -> !ruling.mandatory())
                .thenComparingInt(ruling -> WORST_FIRST.indexOf(ruling.result())));
  }

  private String row(Acceptance.Ruling ruling) {
    var result = ruling.result().word();
    return Stream.of(
            text.code(ruling.id()),
            text.line(ruling.outcome()),
            ruling.blocks()
                ? "**" + result + "**"
                : ruling.mandatory() ? result : result + " (advisory)",
            text.line(
                ruling.evidence().stream()
                    .filter(evidence -> !evidence.contains("\n"))
                    .collect(Collectors.joining(" "))))
        // Parsers disagree on an escaped pipe after a backslash, and a bare one ends even a code
        // span.
        .map(cell -> cell.replace('|', '¦'))
        .collect(Collectors.joining(" | ", "| ", " |"));
  }
}
