package dev.gauntlet.review.batch;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.model.Prompt;
import java.util.List;
import java.util.stream.Stream;

/** A changed file, or the share of its edits that fits into one call. */
public record Part(ChangedFile file, List<Edit> edits, long tokens) {
  public static final int TOKENS_AROUND_EDIT = 80;

  public static Part of(ChangedFile file, List<Edit> edits) {
    var lines =
        edits.stream()
            .flatMap(Edit::lines)
            .mapToLong(line -> Prompt.estimateTokens(line) + 1)
            .sum();
    return new Part(file, edits, lines + (edits.size() + 1L) * TOKENS_AROUND_EDIT);
  }

  public String path() {
    return file.path();
  }

  public boolean isWholeFile() {
    return edits.equals(file.edits());
  }

  /** Pieces of at most {@code most} tokens, cut between edits where that is enough. */
  List<Part> cutTo(long most) {
    if (tokens <= most) {
      return List.of(this);
    }
    var pieces = edits.stream().flatMap(edit -> cut(edit, most)).toList();
    return Packing.inOrder(pieces, Part::tokens, most, Integer.MAX_VALUE).stream()
        .map(group -> of(file, group.stream().flatMap(piece -> piece.edits.stream()).toList()))
        .toList();
  }

  private Stream<Part> cut(Edit edit, long most) {
    var piece = of(file, List.of(edit));
    return piece.tokens <= most || edit.size() < 2
        ? Stream.of(piece)
        : edit.halves().stream().flatMap(half -> cut(half, most));
  }
}
