package dev.gauntlet.code;

import dev.gauntlet.git.Text;
import dev.gauntlet.process.Lazy;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Outlines of parts of one file, each at the cost of that part. One is absent where the text is
 * minified or too slow to parse. Safe to share between threads.
 */
public final class Outlines {
  /** A block this short is read whole, so that a function's local names are known. */
  private static final int MOST_LINES_OF_A_FUNCTION = 130;

  /** Rather than a part this large again and again, the file is parsed once. */
  private static final int LARGEST_PART = 32_000;

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Language language;
  private final Text text;
  private final int largestPart;
  private final Abridger abridger;
  private final Lazy<Optional<Outline>> whole;
  private final Lazy<List<Import>> imports = new Lazy<>(this::readImports);

  /** Or each further question about the file could take the whole time limit again. */
  private volatile boolean tooSlow;

  private Outlines(Language language, Text text) {
    this.language = language;
    this.text = text;
    largestPart = Math.min(LARGEST_PART, text.length() * 2 / 3);
    abridger = new Abridger(text.lines(), language.isIndented());
    whole = new Lazy<>(() -> language.parse(text.whole()));
  }

  /** Empty for a file that is huge. */
  public static Optional<Outlines> of(Language language, Text text) {
    return text.length() > Source.MOST_BYTES
        ? Optional.empty()
        : Optional.of(new Outlines(language, text));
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

  public Text text() {
    return text;
  }

  private List<Import> readImports() {
    var wanted = new BitSet();
    for (var line = 1; line <= text.lines().size(); line++) {
      wanted.set(line, language.mayImport(text.line(line).replace(BYTE_ORDER_MARK, "")));
    }
    return around(wanted).orElse(Outline.EMPTY).imports();
  }

  private Optional<Outline> outline(BitSet wanted, int wholeUpTo) {
    if (wanted.isEmpty()) {
      return Optional.of(Outline.EMPTY);
    }
    if (tooSlow) {
      return Optional.empty();
    }
    var part = abridger.around(wanted, wholeUpTo);
    return part.length() - text.lines().size() > largestPart
        ? whole.get()
        : language.parse(part).or(() -> insteadOf(part));
  }

  /** One long line can make a part look minified where its file is not. */
  private Optional<Outline> insteadOf(String unparsed) {
    if (language.refuses(unparsed)) {
      return whole.get();
    }
    tooSlow = true;
    return Optional.empty();
  }
}
