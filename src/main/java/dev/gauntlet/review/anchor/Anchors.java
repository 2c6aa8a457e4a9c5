package dev.gauntlet.review.anchor;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a claim's place from its quote. The line that a model cites only settles ties. */
public final class Anchors {
  private static final Pattern MARKER = Pattern.compile("(?m)^(@@ \\d+$|[+-])");

  /** A shorter line, such as a brace, says nothing about where a quote belongs. */
  private static final int LEAST_TELLING_LINE = 12;

  private final Change change;
  private final Map<String, ChangedFile> files = new HashMap<>();

  /** {@code reviewed} are the only files in which a finding can stand. */
  public Anchors(Change change, List<ChangedFile> reviewed) {
    this.change = change;
    reviewed.forEach(file -> files.put(file.oldPath(), file));
    reviewed.forEach(file -> files.put(file.path(), file));
  }

  /** The reviewed file that a model means by {@code path}. */
  public Optional<ChangedFile> file(String path) {
    return Optional.ofNullable(
        files.getOrDefault(path, files.get(path.replaceFirst("^(\\.?|a|b)/", ""))));
  }

  public Anchor of(Claim claim) {
    var file = file(claim.path());
    if (file.isPresent() && file.get().edits().isEmpty()) {
      // A rename or a change of mode has no line to quote.
      return new Anchor.Changed(file.get(), 1, 1, List.of(), false);
    }
    var repository = change.repository();
    var path = file.map(ChangedFile::path).orElse(claim.path());
    var head =
        new Haystack(
            file.map(found -> repository.text(found.after()))
                .or(() -> repository.text(change.head(), path))
                .map(Text::lines)
                .orElse(List.of()));
    var base =
        new Haystack(file.map(found -> repository.text(found.before()).lines()).orElse(List.of()));
    var cited = requireNonNullElse(claim.line(), 1);
    var unmarked = MARKER.matcher(claim.quote()).replaceAll("");
    for (var quote : List.of(claim.quote(), unmarked)) {
      var changed = file.flatMap(found -> onChangedLines(found, head, base, quote, cited));
      var untouched =
          head.find(quote).stream().min(comparingInt(match -> Math.abs(match.first() - cited)));
      if (changed.isPresent() || untouched.isPresent()) {
        return changed.isPresent()
            ? changed.get()
            : new Anchor.Untouched(path, untouched.get().first());
      }
    }
    return file.flatMap(found -> piecewise(found, head, base, unmarked, cited))
        .orElseGet(Anchor.Nowhere::new);
  }

  /** For a quote that mixes old and new lines, or skips some. Most of its lines must be real. */
  private static Optional<Anchor> piecewise(
      ChangedFile file, Haystack head, Haystack base, String quote, int cited) {
    var telling =
        quote
            .lines()
            .filter(line -> Haystack.squash(line).length() >= LEAST_TELLING_LINE)
            .limit(40)
            .toList();
    var real =
        telling.stream()
            .filter(line -> !head.find(line).isEmpty() || !base.find(line).isEmpty())
            .toList();
    return real.size() * 2 <= telling.size()
        ? Optional.empty()
        : real.stream()
            .flatMap(line -> onChangedLines(file, head, base, line, cited).stream())
            .min(comparing((Anchor.Changed anchor) -> !anchor.replaceable()))
            .map(anchor ->
                new Anchor.Changed(file, anchor.line(), anchor.endLine(), anchor.code(), false));
  }

  /** Added lines go before removed ones. A removed line stands where the head has the gap. */
  private static Optional<Anchor.Changed> onChangedLines(
      ChangedFile file, Haystack head, Haystack base, String quote, int cited) {
    var byNewLine = new TreeMap<Integer, Edit>();
    var byOldLine = new TreeMap<Integer, Edit>();
    file.edits().stream()
        .filter(edit -> !edit.added().isEmpty())
        .forEach(edit -> byNewLine.put(edit.newLine(), edit));
    file.edits().stream()
        .filter(edit -> !edit.removed().isEmpty())
        .forEach(edit -> byOldLine.put(edit.oldLine(), edit));
    var added =
        head.find(quote).stream()
            .flatMap(match ->
                overlapping(byNewLine, Edit::newEnd, match)
                    .map(_ ->
                        new Anchor.Changed(
                            file, match.first(), match.last(), head.code(match), match.whole())));
    var removed =
        base.find(quote).stream()
            .flatMap(match ->
                overlapping(byOldLine, Edit::oldEnd, match)
                    .map(edit -> {
                      var gap = Math.max(1, Math.min(edit.newLine(), head.size()));
                      return new Anchor.Changed(
                          file,
                          file.isDeleted() ? match.first() : gap,
                          file.isDeleted() ? match.last() : gap,
                          base.code(match),
                          false);
                    }));
    var nearest = comparingInt((Anchor.Changed anchor) -> Math.abs(anchor.line() - cited));
    return added.min(nearest).or(() -> removed.min(nearest));
  }

  private static Stream<Edit> overlapping(
      NavigableMap<Integer, Edit> byStart, ToIntFunction<Edit> end, Haystack.Match match) {
    return Stream.ofNullable(byStart.floorEntry(match.last()))
        .map(Map.Entry::getValue)
        .filter(edit -> end.applyAsInt(edit) > match.first());
  }
}
