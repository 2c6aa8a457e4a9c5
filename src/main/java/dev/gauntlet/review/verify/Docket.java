package dev.gauntlet.review.verify;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.git.Edit;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.review.anchor.Anchor;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Packing;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.batch.Room;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Candidates with the code on which they stand: as much as one call holds. */
record Docket(List<Candidate> candidates, Batch batch) {
  private static final int LINES_NEARBY = 40;

  static List<Docket> of(List<Candidate> candidates, Room room) {
    var pieces =
        candidates.stream()
            .collect(
                groupingBy(
                    candidate -> candidate.anchor().file().path(), LinkedHashMap::new, toList()))
            .values()
            .stream()
            .flatMap(inFile -> forFile(inFile, room))
            .toList();
    return Packing.inOrder(pieces, Docket::tokens, mostTokens(room), Integer.MAX_VALUE).stream()
        .map(group ->
            new Docket(
                group.stream().flatMap(piece -> piece.candidates.stream()).toList(),
                new Batch(
                    group.stream()
                        .flatMap(piece -> piece.batch.parts().stream())
                        .distinct()
                        .toList(),
                    room)))
        .toList();
  }

  /** With as many of {@code others} as there is room for. */
  Docket with(List<Part> others) {
    var parts = new ArrayList<>(batch.parts());
    var left = mostTokens(batch.room()) - tokens();
    for (var other : others) {
      if (!parts.contains(other) && other.tokens() <= left) {
        parts.add(other);
        left -= other.tokens();
      }
    }
    return new Docket(candidates, new Batch(parts, batch.room()));
  }

  /** The whole file's edits where they are few; otherwise those near each candidate. */
  private static Stream<Docket> forFile(List<Candidate> candidates, Room room) {
    var file = candidates.getFirst().anchor().file();
    var whole = new Docket(candidates, new Batch(List.of(Part.of(file, file.edits())), room));
    return whole.tokens() <= room.diff()
        ? Stream.of(whole)
        : candidates.stream()
            .map(candidate ->
                new Docket(
                    List.of(candidate),
                    new Batch(List.of(Part.of(file, near(candidate.anchor()))), room)));
  }

  private static List<Edit> near(Anchor.Changed anchor) {
    var deleted = anchor.file().isDeleted();
    return anchor.file().edits().stream()
        .flatMap(Docket::inShortRuns)
        .filter(edit ->
            Math.abs((deleted ? edit.oldLine() : edit.newLine()) - anchor.line()) <= LINES_NEARBY)
        .toList();
  }

  private static Stream<Edit> inShortRuns(Edit edit) {
    return edit.size() <= LINES_NEARBY / 2
        ? Stream.of(edit)
        : edit.halves().stream().flatMap(Docket::inShortRuns);
  }

  private static long mostTokens(Room room) {
    return room.diff() * 3 / 2;
  }

  private long tokens() {
    return batch.tokens()
        + candidates.stream()
            .mapToLong(candidate -> Prompt.estimateTokens(Verifier.describe(candidate.finding())))
            .sum();
  }
}
