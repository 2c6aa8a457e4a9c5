package dev.gauntlet.git;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** Compares two versions by their real bytes, and gives the edits in masked text. */
final class LineDiff {
  /** JGit spares a process for each file, but is quadratic; git is not. */
  private static final int MOST_LINES_FOR_JGIT = 4_000;

  private static final Pattern HUNK =
      Pattern.compile("\n@@ -(\\d+)(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");

  private final Git git;

  LineDiff(Git git) {
    this.git = git;
  }

  record Blob(String id, RawText raw, Supplier<Text> masked) {}

  /** The lines from {@code from} up to {@code to}, counted from 0. */
  private record Span(int from, int to) {
    /** Git names an empty span by the line before it, and leaves out a count of one. */
    static Span inHeader(String line, @Nullable String count) {
      var size = count == null ? 1 : Integer.parseInt(count);
      var from = Integer.parseInt(line) - Math.min(size, 1);
      return new Span(from, from + size);
    }

    /** Each line counts with its sign and its line break. */
    long bytesIn(Blob blob) {
      return IntStream.range(from, to)
          .mapToLong(i -> blob.raw.getRawString(i).remaining() + 2L)
          .sum();
    }

    /** A copy, so that an edit does not keep its whole file in memory. */
    List<String> of(Blob blob) {
      return from == to
          ? List.of()
          : List.of(blob.masked.get().lines().subList(from, to).toArray(String[]::new));
    }
  }

  private record Hunk(Span removed, Span added) {}

  /** The size of the edits, which it neither masks nor keeps. */
  long bytesBetween(Blob before, Blob after, boolean keepsType) {
    return hunks(before, after, keepsType).stream()
        .mapToLong(hunk -> hunk.removed.bytesIn(before) + hunk.added.bytesIn(after))
        .sum();
  }

  List<Edit> between(Blob before, Blob after, boolean keepsType) {
    return hunks(before, after, keepsType).stream()
        .map(hunk ->
            new Edit(
                hunk.removed.from + 1, hunk.removed.of(before),
                hunk.added.from + 1, hunk.added.of(after)))
        .toList();
  }

  /** The same line means another thing in a link than in a file, so a new type replaces all. */
  private List<Hunk> hunks(Blob before, Blob after, boolean keepsType) {
    var lines = before.raw.size() + after.raw.size();
    if (!keepsType) {
      return lines == 0
          ? List.of()
          : List.of(new Hunk(new Span(0, before.raw.size()), new Span(0, after.raw.size())));
    }
    return lines <= MOST_LINES_FOR_JGIT ? byJGit(before, after) : byGit(before, after);
  }

  private static List<Hunk> byJGit(Blob before, Blob after) {
    return new HistogramDiff()
        .diff(RawTextComparator.DEFAULT, before.raw, after.raw).stream()
            .map(edit ->
                new Hunk(
                    new Span(edit.getBeginA(), edit.getEndA()),
                    new Span(edit.getBeginB(), edit.getEndB())))
            .toList();
  }

  /** Each option overrides a setting or an attribute that would change the hunks. */
  private List<Hunk> byGit(Blob before, Blob after) {
    var patch =
        git.run(
            "diff",
            "--text",
            "--no-ext-diff",
            "--no-textconv",
            "--no-color",
            "--no-relative",
            "--diff-algorithm=myers",
            "--unified=0",
            "--inter-hunk-context=0",
            before.id,
            after.id,
            "--");
    return HUNK.matcher(patch)
        .results()
        .map(header ->
            new Hunk(
                Span.inHeader(header.group(1), header.group(2)),
                Span.inHeader(header.group(3), header.group(4))))
        .toList();
  }
}
