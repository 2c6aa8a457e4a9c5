package dev.gauntlet.code;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.settings.Resources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One file of {@code gauntlet/languages}: a tree-sitter query with the captures of {@link Role},
 * under comments of the form {@code ; key: value}. With {@code ; extends: NAME...} it inherits the
 * keys of other files, and their patterns follow its own.
 *
 * @param grammar the class in {@code org.treesitter}
 * @param endings of the files that are parsed as this language
 * @param family the same for all languages that can use each other's definitions
 * @param relatives endings of other files in the family, which are not parsed
 * @param separators what stands between a qualifier and a name, longest first
 * @param verbatim the node types in which all white space counts
 * @param branches the node types that add a path through a function; PARENT:TOKEN for a bare token
 * @param importing matches the start of a line on which an import may stand
 * @param exact matches text that formatting leaves as it is, where the tree does not show a change
 * @param indented whether lines and their indentation make the blocks
 * @param refused what the grammar's native scanner does not survive: it aborts the process
 */
record LanguageFile(
    String grammar,
    List<String> endings,
    String family,
    List<String> relatives,
    List<String> separators,
    List<String> verbatim,
    List<String> branches,
    Optional<Pattern> importing,
    Optional<Pattern> exact,
    boolean indented,
    List<Refusal> refused,
    String query) {
  private static final String FOLDER = "languages/";

  /** A text with {@code count} matches of {@code pattern} is not parsed. */
  record Refusal(int count, Pattern pattern) {
    private static Refusal parse(String value) {
      var parts = value.split(" ", 2);
      return new Refusal(Integer.parseInt(parts[0]), LanguageFile.pattern(parts[1]));
    }

    boolean appliesTo(String text) {
      return pattern.matcher(text).results().limit(count).count() == count;
    }
  }

  static List<LanguageFile> all() {
    return Resources.list(FOLDER).stream()
        .map(LanguageFile::withInherited)
        .filter(text -> value(text, "endings").isPresent())
        .map(LanguageFile::parse)
        .toList();
  }

  private static String withInherited(String name) {
    var text = Resources.read(FOLDER + name);
    return text
        + words(text, "extends").stream().map(it -> withInherited(it + ".scm")).collect(joining());
  }

  private static LanguageFile parse(String text) {
    return new LanguageFile(
        value(text, "grammar").orElseThrow(),
        words(text, "endings"),
        value(text, "family").orElseThrow(),
        words(text, "relatives"),
        words(text, "separators"),
        words(text, "verbatim"),
        values(text, "branches").flatMap(line -> Stream.of(line.split(" "))).toList(),
        value(text, "importing").map(LanguageFile::pattern),
        value(text, "exact").map(LanguageFile::pattern),
        value(text, "indented").isPresent(),
        values(text, "refused").map(Refusal::parse).toList(),
        text);
  }

  private static Optional<String> value(String text, String key) {
    return values(text, key).findFirst();
  }

  private static Stream<String> values(String text, String key) {
    var label = "; " + key + ": ";
    return text.lines()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()));
  }

  private static List<String> words(String text, String key) {
    return value(text, key).map(it -> List.of(it.split(" "))).orElse(List.of());
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.MULTILINE | Pattern.UNIX_LINES);
  }
}
