package dev.gauntlet.review.anchor;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds a claim's place from its quote. The line that a model cites only settles ties. */
public final class Anchors {
  private static final Pattern PATH_PREFIX = Pattern.compile("^(\\.?|a|b)/");
  private final Change change;
  private final Map<String, ChangedFile> files = new HashMap<>();
  private final Map<String, Sides> sidesByPath = new ConcurrentHashMap<>();

  /** {@code reviewed} are the only files in which a finding can stand. */
  public Anchors(Change change, List<ChangedFile> reviewed) {
    this.change = change;
    reviewed.forEach(file -> files.put(file.oldPath(), file));
    reviewed.forEach(file -> files.put(file.path(), file));
  }

  /** The reviewed file that a model means by {@code path}. */
  public Optional<ChangedFile> file(String path) {
    return Optional.ofNullable(
        files.getOrDefault(path, files.get(PATH_PREFIX.matcher(path).replaceFirst(""))));
  }

  /** The one of {@code paths} that a model means by {@code path}. */
  public Optional<String> among(List<String> paths, String path) {
    return file(path).map(ChangedFile::path).filter(paths::contains);
  }

  /** Whether {@code claim} would block, were its quote among the changed lines. */
  public boolean misses(Claim claim) {
    return claim.wouldBlock() && !(of(claim) instanceof Anchor.Changed);
  }

  /** The first place where the change adds just this code. */
  public Optional<Anchor.Changed> added(ChangedFile file, String code) {
    return sidesOf(file).added(code, 1, _ -> true);
  }

  /** Whether {@code file} adds this code, which is too long to be there by chance. */
  public static boolean adds(ChangedFile file, String code) {
    return !new Quote(code).tellingLines().isEmpty()
        && new Haystack(file.addedLines().toList()).holds(code);
  }

  /**
   * Where the change still removes this code, or still adds it, if only with other lines between.
   *
   * @param familiar picks among several places that add it
   */
  public Optional<Anchor.Changed> again(
      ChangedFile file,
      String code,
      int near,
      boolean removed,
      Predicate<Anchor.Changed> familiar) {
    if (file.edits().isEmpty()) {
      return code.isEmpty() ? Optional.of(wholly(file)) : Optional.empty();
    }
    var sides = sidesOf(file);
    return removed
        ? sides.removed(code, near)
        : sides
            .added(code, near, familiar)
            .or(() -> sides.added(code, near, _ -> true))
            .or(() -> sides.addedApart(code, near));
  }

  /** Whether the head has this code anywhere in the file. */
  public boolean headHolds(String path, String code) {
    return inHead(path).holds(code);
  }

  Optional<String> patch(Anchor.Changed anchor, String replacement) {
    return change.repository().patch(anchor.file(), anchor.line(), anchor.endLine(), replacement);
  }

  public Anchor of(Claim claim) {
    var quote = new Quote(claim.quote());
    var cited = requireNonNullElse(claim.line(), 1);

    var file = file(claim.path()).orElse(null);
    if (file == null) {
      return untouched(claim.path(), inHead(claim.path()), quote, cited)
          .orElseGet(Anchor.Nowhere::new);
    }
    if (file.edits().isEmpty()) {
      return wholly(file);
    }
    var sides = sidesOf(file);
    // A whole line that starts with a dash, as in YAML, has no marker to take off.
    var isVerbatim = sides.head().nearest(quote.text(), cited, Haystack.Match::whole).isPresent();
    return sides
        .changed(quote.text(), cited)
        .or(() -> isVerbatim ? Optional.empty() : sides.changed(quote.unmarked(), cited))
        .<Anchor>map(changed -> changed)
        .or(() -> untouched(file.path(), sides.head(), quote, cited))
        .or(() ->
            bySide(sides, quote, cited)
                .or(() -> piecewise(sides, quote, cited))
                .map(Anchor.Changed::inPart))
        .orElseGet(Anchor.Nowhere::new);
  }

  private Sides sidesOf(ChangedFile file) {
    return sidesByPath.computeIfAbsent(file.path(), _ -> new Sides(file, change.repository()));
  }

  private Haystack inHead(String path) {
    return new Haystack(
        change.repository().text(change.head(), path).map(Text::lines).orElse(List.of()));
  }

  /** A rename or a change of mode has no line to quote. */
  private static Anchor.Changed wholly(ChangedFile file) {
    return new Anchor.Changed(file, 1, 1, List.of(), false, false);
  }

  private static Optional<Anchor> untouched(String path, Haystack head, Quote quote, int cited) {
    return head.nearest(quote.text(), cited, _ -> true)
        .or(() -> head.nearest(quote.unmarked(), cited, _ -> true))
        .map(match -> new Anchor.Untouched(path, match.first()));
  }

  /** For a quote of a hunk, with its old and its new lines. Both must be real. */
  private static Optional<Anchor.Changed> bySide(Sides sides, Quote quote, int cited) {
    var now = quote.without('-');
    var old = quote.without('+');
    return sides.head().holds(now) && sides.base().holds(old)
        ? sides.changed(now, cited).or(() -> sides.changed(old, cited))
        : Optional.empty();
  }

  /** For a quote that skips some lines. Most of its lines must be real. */
  private static Optional<Anchor.Changed> piecewise(Sides sides, Quote quote, int cited) {
    var telling = quote.tellingLines();
    var real =
        telling.stream()
            .filter(line -> sides.head().holds(line) || sides.base().holds(line))
            .toList();
    return real.size() * 2 <= telling.size()
        ? Optional.empty()
        : real.stream()
            .flatMap(line -> sides.changed(line, cited).stream())
            .min(comparing((Anchor.Changed anchor) -> !anchor.replaceable()));
  }
}
