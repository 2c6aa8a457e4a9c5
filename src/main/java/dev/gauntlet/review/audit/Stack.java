package dev.gauntlet.review.audit;

import dev.gauntlet.git.FileKind;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.YamlValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the audit knows of one framework: a file in the {@code stacks} resources.
 *
 * @param files those that can be the stack's
 * @param evident those that are the stack's whatever else there is
 * @param manifests by file name, what one says in a folder above a file of the stack
 * @param knowledge what is added to each lane's brief
 */
record Stack(
    String name,
    Globs files,
    Optional<Globs> evident,
    Map<String, Pattern> manifests,
    Map<String, String> knowledge,
    Pattern bypasses) {
  static final String GENERAL = "general";
  static final List<Stack> ALL = Resources.list("stacks").stream().map(Stack::load).toList();

  private static Stack load(String file) {
    var fields =
        YamlValue.parse(file, Resources.read("stacks/" + file))
            .fields("files", "evident", "manifests", "lanes", "bypasses");
    var manifests = new LinkedHashMap<String, Pattern>();
    fields
        .section("manifests")
        .entries()
        .forEach((name, says) -> manifests.put(name, Pattern.compile(says.text())));
    var knowledge = new HashMap<String, String>();
    fields
        .section("lanes")
        .fields(Lane.words())
        .values()
        .forEach((lane, text) -> knowledge.put(lane, text.text()));
    return new Stack(
        file.replace(".yml", ""),
        Globs.from(fields.require("files")),
        fields.get("evident").map(Globs::from),
        manifests,
        knowledge,
        Sign.anyOf(fields.require("bypasses")));
  }

  static Stack general() {
    return ALL.stream().filter(stack -> stack.name.equals(GENERAL)).findFirst().orElseThrow();
  }

  /** A manifest is looked for in every folder above, so a repository can hold several projects. */
  boolean claims(String path, Change change) {
    return files.matches(path)
        && (evident.filter(globs -> globs.matches(path)).isPresent()
            || FileKind.foldersOf(path).stream().anyMatch(folder -> hasManifestIn(folder, change)));
  }

  private boolean hasManifestIn(String folder, Change change) {
    return manifests.entrySet().stream()
        .anyMatch(manifest ->
            change.repository().text(change.head(), folder + manifest.getKey()).stream()
                .flatMap(text -> text.lines().stream())
                .anyMatch(manifest.getValue().asPredicate()));
  }
}
