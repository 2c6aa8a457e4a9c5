package dev.gauntlet.review.anchor;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.Repository;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Both versions of a changed file, made ready once for any number of quotes. */
final class Sides {
  private final ChangedFile file;
  private final Haystack head;
  private final Haystack base;
  private final NavigableMap<Integer, Edit> byNewLine = new TreeMap<>();
  private final NavigableMap<Integer, Edit> byOldLine = new TreeMap<>();

  Sides(ChangedFile file, Repository repository) {
    this.file = file;
    head = new Haystack(repository.text(file.after()).lines());
    base = new Haystack(repository.text(file.before()).lines());
    for (var edit : file.edits()) {
      if (!edit.added().isEmpty()) {
        byNewLine.put(edit.newLine(), edit);
      }
      if (!edit.removed().isEmpty()) {
        byOldLine.put(edit.oldLine(), edit);
      }
    }
  }

  Haystack head() {
    return head;
  }

  Haystack base() {
    return base;
  }

  /** Added lines go before removed ones. */
  Optional<Anchor.Changed> changed(String quote, int cited) {
    return added(quote, cited, _ -> true).or(() -> removed(quote, cited));
  }

  Optional<Anchor.Changed> added(String quote, int cited, Predicate<Anchor.Changed> wanted) {
    return head.nearest(quote, cited, match -> isAdded(match) && wanted.test(inHead(match)))
        .map(this::inHead);
  }

  Optional<Anchor.Changed> addedApart(String quote, int cited) {
    return head.apart(quote)
        .filter(this::isAdded)
        .min(comparingInt(match -> Math.abs(match.first() - cited)))
        .map(this::inHead);
  }

  private boolean isAdded(Haystack.Match match) {
    return overlapping(byNewLine, Edit::newEnd, match).isPresent();
  }

  private Anchor.Changed inHead(Haystack.Match match) {
    return new Anchor.Changed(
        file, match.first(), match.last(), head.code(match), false, match.whole());
  }

  Optional<Anchor.Changed> removed(String quote, int cited) {
    return base.nearest(quote, inBase(cited), match -> removal(match).isPresent()).map(this::atGap);
  }

  /** A removed line stands where the head has the gap. */
  private Anchor.Changed atGap(Haystack.Match match) {
    var gap = Math.max(1, Math.min(removal(match).orElseThrow().newLine(), head.size()));
    return file.isDeleted()
        ? new Anchor.Changed(file, match.first(), match.last(), base.code(match), true, false)
        : new Anchor.Changed(file, gap, gap, base.code(match), true, false);
  }

  /** Where the base has the removal that is nearest to {@code line} of the head. */
  private int inBase(int line) {
    return file.isDeleted()
        ? line
        : byOldLine.values().stream()
            .min(comparingLong(edit -> Math.abs((long) edit.newLine() - line)))
            .map(Edit::oldLine)
            .orElse(line);
  }

  private Optional<Edit> removal(Haystack.Match match) {
    return overlapping(byOldLine, Edit::oldEnd, match);
  }

  private static Optional<Edit> overlapping(
      NavigableMap<Integer, Edit> byStart, ToIntFunction<Edit> end, Haystack.Match match) {
    return Optional.ofNullable(byStart.floorEntry(match.last()))
        .map(Map.Entry::getValue)
        .filter(edit -> end.applyAsInt(edit) > match.first());
  }
}
