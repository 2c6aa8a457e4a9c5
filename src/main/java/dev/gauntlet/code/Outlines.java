package dev.gauntlet.code;

import dev.gauntlet.process.Lazy;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Outlines of parts of one file, each at the cost of that part. One is absent where the part is
 * huge, minified or too slow to parse. Safe to share between threads.
 */
public final class Outlines {
  /** A block this short is read whole, so that a function's local names are known. */
  private static final int MOST_LINES_OF_A_FUNCTION = 130;

  private final Language language;
  private final List<String> lines;
  private final Abridger abridger;
  private final Lazy<List<Import>> imports = new Lazy<>(this::readImports);

  public Outlines(Language language, List<String> lines) {
    this.language = language;
    this.lines = lines;
    abridger = new Abridger(lines, language.isIndented());
  }

  /** Has the definitions that span the {@code wanted} lines, and the references on them. */
  public Optional<Outline> at(BitSet wanted) {
    return outline(wanted, 0);
  }

  /** Like {@link #at}, with all else in the functions around those lines, unless they are long. */
  public Optional<Outline> around(BitSet wanted) {
    return outline(wanted, MOST_LINES_OF_A_FUNCTION);
  }

  public List<Import> imports() {
    return imports.get();
  }

  /** In lines. */
  public int length() {
    return lines.size();
  }

  private List<Import> readImports() {
    var wanted = new BitSet();
    for (var i = 0; i < lines.size(); i++) {
      wanted.set(i + 1, language.mayImport(lines.get(i)));
    }
    return around(wanted).orElse(Outline.EMPTY).imports();
  }

  private Optional<Outline> outline(BitSet wanted, int wholeUpTo) {
    return wanted.isEmpty()
        ? Optional.of(Outline.EMPTY)
        : language.parse(abridger.around(wanted, wholeUpTo));
  }
}
