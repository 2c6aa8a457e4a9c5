package dev.gauntlet.git;

import java.util.List;
import org.eclipse.jgit.diff.DiffAlgorithm;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.MyersDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;

/** Compares two versions by their real bytes, and gives the edits in masked text. */
final class LineDiff {
  /** Myers is quadratic; a longer stretch with no rare line in common is one replacement. */
  private static final int MOST_LINES_FOR_MYERS = 10_000;

  private static final HistogramDiff HISTOGRAM = new HistogramDiff();

  static {
    HISTOGRAM.setFallbackAlgorithm(
        new DiffAlgorithm() {
          @Override
          public <S extends Sequence> EditList diffNonCommon(
              SequenceComparator<? super S> comparator, S a, S b) {
            return a.size() + b.size() <= MOST_LINES_FOR_MYERS
                ? MyersDiff.INSTANCE.diffNonCommon(comparator, a, b)
                : EditList.singleton(new org.eclipse.jgit.diff.Edit(0, a.size(), 0, b.size()));
          }
        });
  }

  private LineDiff() {}

  static List<Edit> between(byte[] before, byte[] after, Text newText) {
    var ranges = HISTOGRAM.diff(RawTextComparator.DEFAULT, new RawText(before), new RawText(after));
    var oldText =
        ranges.stream().anyMatch(range -> range.getLengthA() > 0) ? Text.of(before) : Text.EMPTY;
    return ranges.stream()
        .map(range ->
            new Edit(
                range.getBeginA() + 1, slice(oldText, range.getBeginA(), range.getEndA()),
                range.getBeginB() + 1, slice(newText, range.getBeginB(), range.getEndB())))
        .toList();
  }

  /** A copy, so that an edit does not keep its whole file in memory. */
  private static List<String> slice(Text text, int from, int to) {
    return from == to ? List.of() : List.of(text.lines().subList(from, to).toArray(String[]::new));
  }
}
