package dev.gauntlet.web.pages;

import dev.gauntlet.report.Readout;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Finding;
import dev.gauntlet.store.Excerpt;
import dev.gauntlet.store.FindingMarks;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finding beside its code. */
record FindingView(
    Finding finding,
    String grade,
    @Nullable String address,
    List<Line> listing,
    String provenance,
    FindingMarks.@Nullable Mark mark) {
  /** A line of a quote has no {@code lineNumber}. */
  record Line(@Nullable Integer lineNumber, String text, boolean meant) {}

  static FindingView of(
      Finding finding,
      Readout readout,
      @Nullable Excerpt excerpt,
      FindingMarks.@Nullable Mark mark) {
    return new FindingView(
        finding,
        readout.result().audit() == null ? finding.severity().name() : Band.of(finding).word(),
        readout.address(finding).orElse(null),
        linesOf(finding, excerpt),
        readout.provenance(finding),
        mark);
  }

  private static List<Line> linesOf(Finding finding, @Nullable Excerpt excerpt) {
    var first = finding.line();
    if (excerpt == null || first == null) {
      return Objects.requireNonNullElse(finding.quote(), "")
          .lines()
          .map(text -> new Line(null, text, true))
          .toList();
    }
    int last = Math.max(first, Objects.requireNonNullElse(finding.endLine(), first));
    return IntStream.range(excerpt.firstLine(), excerpt.firstLine() + excerpt.lines().size())
        .mapToObj(number ->
            new Line(
                number,
                excerpt.lines().get(number - excerpt.firstLine()),
                number >= first && number <= last))
        .toList();
  }

  /** The quote, where the lines do not show it: it is of code that the change removed. */
  @Nullable String otherQuote() {
    var quote = finding.quote();
    var shown =
        listing.stream().map(Line::text).collect(Collectors.joining()).replaceAll("\\s", "");
    return quote == null || shown.contains(quote.replaceAll("\\s", "")) ? null : quote;
  }

  boolean inBase() {
    return finding.side() == Finding.Side.BASE;
  }

  boolean useful() {
    return mark != null && mark.kind() == FindingMarks.Kind.USEFUL;
  }

  boolean wrong() {
    return mark != null && mark.kind() == FindingMarks.Kind.WRONG;
  }
}
