package dev.gauntlet.review.context;

import dev.gauntlet.code.Definition;
import dev.gauntlet.code.Outline;
import dev.gauntlet.code.Reference;
import dev.gauntlet.git.Text;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.context.Mention.Role;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Parses the places at which a search saw a name, and gives what is really there. */
final class Sightings {
  private static final int MOST_OVERLOADS = 3;

  /** Of a long type the data is shown, which stands near its start. */
  private static final int LINES_WITH_DATA = 150;

  /** More uses are parsed than shown, as some turn out to be in a string. */
  private static final int SPARE_USES = 2;

  private record Named(String path, String name) {}

  private final Sources sources;
  private final Mentions mentions;

  /** Several changed files tend to use the same definition. */
  private final Map<Named, List<Excerpt>> definitions = new ConcurrentHashMap<>();

  Sightings(Sources sources, Mentions mentions) {
    this.sources = sources;
    this.mentions = mentions;
  }

  List<Excerpt> definitions(String path, String name) {
    return definitions.computeIfAbsent(
        new Named(path, name),
        _ ->
            Declarations.of(Set.of(name), path, sources)
                .map(outline -> definitions(path, outline, name))
                .orElseGet(() ->
                    lines(name, Role.DEFINITION, path)
                        .limit(1)
                        .mapToObj(line -> Excerpt.range(path, line - 2, line + 12, "definitions"))
                        .toList()));
  }

  List<Excerpt> definitions(String path, Outline outline, String name) {
    return outline.named(name).stream()
        .limit(MOST_OVERLOADS)
        .map(definition ->
            Excerpt.ofDefinition(path, definition, () -> members(path, definition), "definitions"))
        .toList();
  }

  private List<Definition> members(String path, Definition type) {
    var start = new BitSet();
    start.set(type.nameLine(), Math.min(type.endLine(), type.nameLine() + LINES_WITH_DATA));
    return at(path, start).definitions();
  }

  List<Excerpt> uses(String path, String name, int most) {
    var outline = at(path, likelyUses(path, name, most + SPARE_USES));
    var parsed =
        outline.references().stream()
            .filter(reference -> Names.word(reference.name()).equals(Names.word(name)))
            .mapToInt(Reference::line)
            .distinct()
            .toArray();
    // A name in a string, a symbol or an import is no reference to the parser, but may well break.
    var found =
        parsed.length == 0
            ? IntStream.concat(
                lines(name, Role.USE, path).distinct(), lines(name, Role.IMPORT, path))
            : IntStream.of(parsed);
    var reason = sources.location(path).isTest() ? "tests" : "callers";
    return found
        .filter(line -> !sources.isAdded(path, line))
        .limit(most)
        .mapToObj(line -> Excerpt.ofUse(path, outline, line, reason))
        .toList();
  }

  /** From the file itself, since no search is made for a common name. */
  private BitSet likelyUses(String path, String name, int most) {
    var lines = sources.text(path).map(Text::lines).orElse(List.of());
    var word = Names.word(name);
    var likely = new BitSet();
    IntStream.rangeClosed(1, lines.size())
        .filter(line -> lines.get(line - 1).contains(word) && !sources.isAdded(path, line))
        .filter(line -> {
          var text = Wording.clip(lines.get(line - 1), Mention.LONGEST_LINE);
          return Names.offsets(word, text).anyMatch(at -> Mention.mayUse(text, word, at));
        })
        .limit(most)
        .forEach(likely::set);
    return likely;
  }

  private Outline at(String path, BitSet lines) {
    return sources.outlines(path).flatMap(file -> file.at(lines)).orElse(Outline.EMPTY);
  }

  /** The search saw unmasked text, so a mention counts only if it survives masking. */
  private IntStream lines(String name, Role role, String path) {
    var masked = sources.text(path).map(Text::lines).orElse(List.of());
    return mentions.byFile(name, role).getOrDefault(path, List.of()).stream()
        .mapToInt(Mention::line)
        .filter(line -> line <= masked.size() && masked.get(line - 1).contains(Names.word(name)));
  }
}
