package dev.gauntlet.review.context;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.code.Outline;
import dev.gauntlet.review.batch.Part;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a changed file tells by itself, before any search.
 *
 * @param surroundings the changed functions, and the imports that the added lines use
 * @param own what the file defines under the names of its {@code interests}
 */
record Study(String path, List<Excerpt> surroundings, List<Interest> interests, Outline own) {

  private static final double NAMED_BY_A_REVIEWER = 4;

  static Study of(Part part, Sources sources) {
    var path = part.path();
    var edited = new BitSet();
    part.edits()
        .forEach(edit -> edited.set(edit.newLine(), Math.max(edit.newEnd(), edit.newLine() + 1)));
    var outline = sources.outlines(path).flatMap(file -> file.around(edited));
    var functions =
        sources.text(path).stream()
            .flatMap(text ->
                part.edits().stream().map(edit -> Surroundings.of(path, text, outline, edit)))
            .toList();
    var nearby = new BitSet();
    functions.forEach(excerpt -> nearby.or(excerpt.lines()));
    // Of a long function, the lines that are shown reach past the block that was parsed.
    var isLong =
        outline.stream()
            .flatMap(it -> it.definitions().stream())
            .anyMatch(Surroundings::isLongFunction);
    var shown = isLong ? sources.outlines(path).flatMap(file -> file.at(nearby)) : outline;
    var used = Names.in(part.edits().stream().flatMap(edit -> edit.added().stream()));
    var imports =
        sources.imports(path).stream()
            .filter(each -> each.names().stream().anyMatch(used::contains))
            .map(each -> Excerpt.range(path, each.line(), each.line(), ""));
    return of(
        path,
        Stream.concat(functions.stream(), imports).toList(),
        Interest.in(part, outline, shown.orElse(Outline.EMPTY), nearby, sources),
        sources);
  }

  static Study ofRemarks(String path, String remarks, Sources sources) {
    var named =
        Names.in(remarks.lines()).stream()
            .filter(Names::isCompound)
            .map(name ->
                new Interest(Interest.Want.DEFINITION, name, "", path, NAMED_BY_A_REVIEWER));
    return of(path, List.of(), named.toList(), sources);
  }

  private static Study of(
      String path, List<Excerpt> surroundings, List<Interest> interests, Sources sources) {
    var names =
        interests.stream().filter(Interest::mayMeanOwnFile).map(Interest::name).collect(toSet());
    return new Study(
        path, surroundings, interests, Declarations.of(names, path, sources).orElse(Outline.EMPTY));
  }
}
