package dev.gauntlet.review.scope;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.code.Language;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a file changed, in a form that is equal for files that changed in the same way. */
sealed interface Mechanics {
  record Renamed() implements Mechanics {}

  record Reformatted() implements Mechanics {}

  record Repeated(String ending, boolean inTests, Set<Substitution> substitutions)
      implements Mechanics {}

  /** Empty where the change cannot be mechanical, or cannot be seen in full. */
  static Optional<Mechanics> of(ChangedFile file, Repository repository) {
    if (file.edits().isEmpty()) {
      return Optional.of(new Renamed());
    }
    // A masked value, a NUL or an undecodable byte may differ where the text does not.
    if (Stream.of(file.before(), file.after())
            .flatMap(Optional::stream)
            .anyMatch(ChangedFile.Version::hasNul)
        || file.edits().stream()
            .flatMap(Edit::lines)
            .anyMatch(line -> line.contains("[masked") || line.contains("\uFFFD"))) {
      return Optional.empty();
    }
    if (isReformatted(file, repository)) {
      return Optional.of(new Reformatted());
    }
    return file.changesLineEndings()
        ? Optional.empty()
        : Optional.of(
            new Repeated(
                FileKind.ending(file.path()),
                FileKind.isTest(file.path()),
                file.edits().stream().flatMap(Substitution::in).collect(toSet())));
  }

  default String describe() {
    return switch (this) {
      case Renamed() -> "a pure rename";
      case Reformatted() -> "only formatting changed";
      case Repeated _ -> "the same edit";
    };
  }

  /** Only a parser can tell white space that carries meaning from white space that does not. */
  private static boolean isReformatted(ChangedFile file, Repository repository) {
    if (ink(file.addedLines()) != ink(file.removedLines())) {
      return false;
    }
    var after = repository.text(file.after()).whole();
    var breaksInterpreterLine = file.changesLineEndings() && after.startsWith("#!");
    return !breaksInterpreterLine
        && Language.of(file.path())
            .filter(language ->
                language.differOnlyInFormat(repository.text(file.before()).whole(), after))
            .isPresent();
  }

  /** A sum that formatting leaves alone, to spare parsing the files that it did not. */
  private static long ink(Stream<String> lines) {
    return lines
        .flatMapToInt(String::chars)
        .filter(c -> !Character.isWhitespace(c))
        .asLongStream()
        .sum();
  }
}
