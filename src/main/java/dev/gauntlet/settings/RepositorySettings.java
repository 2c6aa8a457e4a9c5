package dev.gauntlet.settings;

import dev.gauntlet.result.Severity;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A repository's own settings.
 *
 * @param ignore one entry for each place that set some, so that none can undo another's
 */
public record RepositorySettings(
    boolean auto,
    boolean drafts,
    boolean silent,
    boolean annotations,
    Depth depth,
    Severity floor,
    List<Globs> ignore,
    List<Rule> rules,
    List<OwnPersona> personas,
    Map<Rung, List<String>> checks,
    Ceiling ceiling) {

  static RepositorySettings builtIn(Ceiling ceiling) {
    return new RepositorySettings(
        true,
        false,
        false,
        false,
        Depth.SMALLEST,
        Severity.P2,
        List.of(),
        List.of(),
        List.of(),
        Map.of(),
        ceiling);
  }

  RepositorySettings overriddenBy(YamlValue yaml) {
    var fields =
        yaml.fields(
            "auto",
            "drafts",
            "silent",
            "annotations",
            "depth",
            "floor",
            "ignore",
            "rules",
            "personas",
            "checks");
    return new RepositorySettings(
        fields.flag("auto", auto),
        fields.flag("drafts", drafts),
        fields.flag("silent", silent),
        fields.flag("annotations", annotations),
        fields.get("depth").map(ceiling::admit).orElse(depth),
        fields.get("floor").map(value -> value.choice(Severity.class)).orElse(floor),
        Stream.concat(ignore.stream(), fields.get("ignore").map(Globs::from).stream()).toList(),
        Stream.concat(rules.stream(), fields.section("rules").items().stream().map(Rule::from))
            .toList(),
        OwnPersona.from(ceiling.admitPersonas(fields.section("personas")), personas),
        Rung.commands(fields.section("checks"), checks),
        ceiling);
  }

  /** These settings, with the silence and the ignored paths of the default branch as well. */
  RepositorySettings boundBy(RepositorySettings defaultBranch) {
    return new RepositorySettings(
        auto,
        drafts,
        silent || defaultBranch.silent,
        annotations,
        depth,
        floor,
        Stream.concat(ignore.stream(), defaultBranch.ignore.stream()).toList(),
        rules,
        personas,
        checks,
        ceiling);
  }

  public boolean ignores(String path) {
    return ignore.stream().anyMatch(globs -> globs.matches(path));
  }
}
