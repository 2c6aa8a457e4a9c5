package dev.gauntlet.settings;

import dev.gauntlet.secrets.Secrets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A house rule from the settings, masked. Without {@code paths} it holds for every file. */
public record Rule(String text, Optional<Globs> paths) {
  private static final List<String> KEYS = List.of("paths", "rule");

  static Rule from(YamlValue item) {
    if (!item.isMapping()) {
      return new Rule(Secrets.mask(item.text()), Optional.empty());
    }
    if (item.entries().size() == 1 && Collections.disjoint(item.entries().keySet(), KEYS)) {
      throw item.error("a rule that holds a colon must be put in quotes");
    }
    var fields = item.fields(KEYS);
    return new Rule(Secrets.mask(fields.require("rule").text()), Globs.scopeIn(fields));
  }

  public boolean holdsFor(String path) {
    return paths.map(globs -> globs.matches(path)).orElse(true);
  }
}
