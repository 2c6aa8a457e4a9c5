package dev.gauntlet.bench;

import java.util.stream.IntStream;

/** One case, reviewed and judged. */
record Score(Case subject, Reviewed reviewed, Judge.Matches matches, Judge.Audit audit) {

  long findings(boolean foldedToo) {
    return shown(foldedToo).count();
  }

  long matchedFindings(boolean foldedToo) {
    return shown(foldedToo).filter(matches::hasFinding).count();
  }

  long matchedLabels(boolean foldedToo) {
    return matches.matches().stream()
        .filter(match -> foldedToo || !reviewed.findings().get(match.finding()).folded())
        .map(Judge.Match::label)
        .distinct()
        .count();
  }

  long wrong(boolean foldedToo) {
    return shown(foldedToo)
        .filter(finding -> audit.wrong().stream().anyMatch(wrong -> wrong.finding() == finding))
        .count();
  }

  private IntStream shown(boolean foldedToo) {
    return IntStream.range(0, reviewed.findings().size())
        .filter(i -> foldedToo || !reviewed.findings().get(i).folded());
  }
}
