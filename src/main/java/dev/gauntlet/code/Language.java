package dev.gauntlet.code;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A programming language that Gauntlet can parse. Safe to share between threads. */
public final class Language {
  private static final List<Language> ALL = LanguageFile.all().stream().map(Language::new).toList();

  private final LanguageFile file;
  private final Grammar grammar;

  private Language(LanguageFile file) {
    this.file = file;
    this.grammar = new Grammar(file);
  }

  /** The language that the ending of {@code path} names. Loads no native code. */
  public static Optional<Language> of(String path) {
    var lowerCase = path.toLowerCase(Locale.ROOT);
    var ending = lowerCase.contains(".") ? lowerCase.substring(lowerCase.lastIndexOf('.') + 1) : "";
    return ALL.stream().filter(it -> it.file.endings().contains(ending)).findFirst();
  }

  /** The endings, without a dot, of all files that can share definitions with this language. */
  public List<String> familyEndings() {
    return ALL.stream()
        .map(it -> it.file)
        .filter(it -> it.family().equals(file.family()))
        .flatMap(it -> Stream.concat(it.endings().stream(), it.relatives().stream()))
        .distinct()
        .toList();
  }

  /**
   * What {@code text} defines, uses and imports, as far as its syntax errors allow. Empty for a
   * text that is huge, minified or too slow to parse.
   */
  public Outline outline(String text) {
    return parse(text).orElse(Outline.EMPTY);
  }

  Optional<Outline> parse(String text) {
    var source = new Source(text);
    return grammar.read(source, (_, matches) -> outlineOf(source, matches));
  }

  /** Whether {@link #parse} would not even try. */
  boolean refuses(String text) {
    return grammar.refuses(new Source(text));
  }

  private Outline outlineOf(Source source, List<Match> matches) {
    return new Outliner(source, file.separators(), matches).outline();
  }

  /**
   * Of each function that {@code text} defines; absent for a text that is huge, minified or too
   * slow to parse.
   */
  public Optional<List<Complexity>> complexity(String text) {
    var source = new Source(text);
    return grammar.read(
        source,
        (root, matches) ->
            Complexity.of(
                outlineOf(source, matches), Complexity.branches(source, root, file.branches())));
  }

  boolean isIndented() {
    return file.indented();
  }

  boolean mayImport(String line) {
    return file.importing().filter(it -> it.matcher(line).lookingAt()).isPresent();
  }

  /** True only when it is certain that nothing differs but white space without meaning. */
  public boolean differOnlyInFormat(String before, String after) {
    return new Formatting(file, grammar).isAllThatDiffers(before, after);
  }
}
