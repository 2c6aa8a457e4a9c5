package dev.gauntlet.review.context;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.code.Kind;
import dev.gauntlet.code.Outline;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.review.batch.Part;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A name that a reviewer would go and look up.
 *
 * @param qualifier what stands before its dot; may be empty
 * @param path the changed file in which it occurs
 * @param weight how much it matters beside the others
 */
record Interest(Want want, String name, String qualifier, String path, double weight) {
  enum Want {
    DEFINITION,
    /** Other definitions of the same name, which may share its contract. */
    SIBLINGS,
    CALLERS
  }

  /** A changed signature or a removed definition: every caller may be broken. */
  static final double BREAKING = 5;

  private static final double CHANGED_BODY = 2.5;
  private static final double SIBLING = 1.2;
  private static final double ON_REMOVED_LINE = 0.7;
  private static final double ON_LINE_NEARBY = 0.35;
  private static final double IN_TEST = 0.3;

  /** A common name on another receiver is no reason to show the file's own definition. */
  boolean mayMeanOwnFile() {
    return want != Want.CALLERS
        && weight >= Clue.LEAST_SCORE
        && (Affinity.isOwn(qualifier) || Names.isWorthChasing(Names.word(name)));
  }

  /**
   * @param parsed the outline around the edits
   * @param nearby the lines that are shown around them
   * @param shown an outline with the references on those lines
   */
  static List<Interest> in(
      Part part, Optional<Outline> parsed, Outline shown, BitSet nearby, Sources sources) {
    var file = part.file();
    var added = new BitSet();
    var removed = new BitSet();
    part.edits()
        .forEach(edit -> {
          added.set(edit.newLine(), edit.newEnd());
          removed.set(edit.oldLine(), edit.oldEnd());
        });
    var before =
        removed.isEmpty()
            ? Optional.<Outline>empty()
            : sources.outlinesBefore(file).flatMap(outlines -> outlines.around(removed));
    var head = parsed.orElse(Outline.EMPTY);
    var base = before.orElse(Outline.EMPTY);
    var found =
        parsed.isEmpty() && before.isEmpty()
            ? inPlainText(part)
            : Stream.of(
                    uses(part, head, added, 1),
                    uses(part, shown, nearby, ON_LINE_NEARBY),
                    uses(part, base, removed, ON_REMOVED_LINE),
                    changed(part, head, added),
                    gone(part, base, removed))
                .flatMap(each -> each);
    var scale = FileKind.isTest(part.path()) ? IN_TEST : 1;
    return Stream.concat(found, formerName(file))
        .filter(interest ->
            scale == 1 || interest.want == Want.DEFINITION || interest.weight == BREAKING)
        .map(interest -> interest.times(scale))
        .toList();
  }

  Interest times(double factor) {
    return new Interest(want, name, qualifier, path, weight * factor);
  }

  private static Stream<Interest> uses(Part part, Outline outline, BitSet lines, double scale) {
    return outline.references().stream()
        .filter(reference -> lines.get(reference.line()))
        .map(reference -> {
          var weight =
              switch (reference.kind()) {
                case FUNCTION -> 3;
                case VALUE -> 2;
                case TYPE -> 1.5;
              };
          return new Interest(
              Want.DEFINITION,
              reference.name(),
              requireNonNullElse(reference.qualifier(), ""),
              part.path(),
              weight * scale);
        });
  }

  /** The callers of each changed definition, and its siblings. */
  private static Stream<Interest> changed(Part part, Outline head, BitSet added) {
    var around =
        part.edits().stream()
            .flatMap(edit ->
                Surroundings.enclosing(head, edit, edit.newLine()).stream()
                    .reduce((_, inner) -> inner)
                    .stream());
    var fresh =
        head.definitions().stream()
            .filter(definition ->
                definition.kind() == Kind.FUNCTION && added.get(definition.nameLine()));
    return Stream.concat(around, fresh)
        .distinct()
        .flatMap(definition ->
            definition.kind() == Kind.TYPE
                ? Stream.of(callers(definition.name(), part.path(), SIBLING))
                : Stream.of(
                    callers(definition.name(), part.path(), CHANGED_BODY),
                    new Interest(Want.SIBLINGS, definition.name(), "", part.path(), SIBLING)));
  }

  private static Stream<Interest> gone(Part part, Outline base, BitSet removed) {
    return base.definitions().stream()
        .filter(definition -> removed.get(definition.nameLine()))
        .filter(definition -> definition.kind() != Kind.VALUE || !FileKind.isTest(part.path()))
        .map(definition -> callers(definition.name(), part.path(), BREAKING));
  }

  /** Whoever still names a file that has moved or gone. */
  private static Stream<Interest> formerName(ChangedFile file) {
    var name =
        file.oldPath().substring(file.oldPath().lastIndexOf('/') + 1).replaceFirst("\\..*", "");
    return (file.isRenamed() || file.isDeleted()) && file.kind() == FileKind.SOURCE
        ? Stream.of(callers(name, file.path(), CHANGED_BODY))
        : Stream.empty();
  }

  /** With no grammar, only names of several words are telling enough to search for. */
  private static Stream<Interest> inPlainText(Part part) {
    var added = Names.in(part.edits().stream().flatMap(edit -> edit.added().stream()));
    var removed = Names.in(part.edits().stream().flatMap(edit -> edit.removed().stream()));
    var scale = part.file().kind() == FileKind.DOCUMENT ? IN_TEST : 1;
    return Stream.concat(
        added.stream()
            .filter(Names::isCompound)
            .flatMap(name ->
                Stream.of(
                    new Interest(Want.DEFINITION, name, "", part.path(), 2 * scale),
                    callers(name, part.path(), ON_REMOVED_LINE * scale))),
        removed.stream()
            .filter(name -> Names.isCompound(name) && !added.contains(name))
            .map(name -> callers(name, part.path(), CHANGED_BODY * scale)));
  }

  private static Interest callers(String name, String path, double weight) {
    return new Interest(Want.CALLERS, name, "", path, weight);
  }
}
