package dev.gauntlet.settings;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A reviewer defined in the settings, with a masked brief. Without {@code paths} it reads all. */
public record OwnPersona(String name, String brief, Optional<Globs> paths) {
  /** ASCII alone, so that no look-alike letter can spell a reserved name. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9 _-]{0,39}");

  /** The brief goes into every call, in the room that is kept for instructions. */
  private static final int LONGEST_BRIEF = 2_000;

  /** The {@code inherited} personas, and then those of {@code items}. */
  static List<OwnPersona> from(List<YamlValue> items, List<OwnPersona> inherited) {
    var taken =
        Stream.of(
                builtInNames(),
                Stream.of(Finding.DETECTOR, Check.Source.RUNNER.word(), Routes.DEFAULT, "gauntlet"),
                inherited.stream().map(OwnPersona::name))
            .flatMap(names -> names.map(OwnPersona::letters))
            .collect(Collectors.toCollection(HashSet::new));
    var personas = new ArrayList<>(inherited);
    for (var item : items) {
      var fields = item.fields("name", "brief", "paths");
      var name = fields.require("name");
      if (!NAME.matcher(name.text()).matches()) {
        throw name.error(
            "\"name\" must start with a letter and have at most 40 ASCII letters, digits, spaces,"
                + " hyphens or underscores");
      }
      if (!taken.add(letters(name.text()))) {
        throw name.error("the name \"%s\" is taken; choose another".formatted(name.text()));
      }
      personas.add(
          new OwnPersona(name.text(), brief(fields.require("brief")), Globs.scopeIn(fields)));
    }
    return List.copyOf(personas);
  }

  static Stream<String> builtInNames() {
    return Resources.list("personas").stream().map(file -> file.replace(".yml", ""));
  }

  public boolean reads(String path) {
    return paths.map(globs -> globs.matches(path)).orElse(true);
  }

  private static String brief(YamlValue value) {
    var length = value.text().codePointCount(0, value.text().length());
    if (length == 0 || length > LONGEST_BRIEF) {
      throw value.error(
          "\"brief\" must have from 1 to %d characters, and has %d"
              .formatted(LONGEST_BRIEF, length));
    }
    return Secrets.mask(value.text());
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
  }
}
