package dev.gauntlet.settings;

import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Path patterns as .gitignore reads them: the last one that matches decides. */
public record Globs(List<FastIgnoreRule> rules) {

  public static Globs from(YamlValue yaml) {
    return new Globs(
        yaml.items().stream()
            .flatMap(item -> item.text().lines().map(line -> rule(item, line.strip())))
            .toList());
  }

  private static FastIgnoreRule rule(YamlValue item, String pattern) {
    // Each of these would match nothing, and so send to a model what was meant to stay away.
    if (pattern.matches(".*\\{.*,.*}.*|.*, .*|.*\\\\[\\w*].*")) {
      throw item.error(
          "\"%s\" is not a .gitignore pattern. Give one pattern an item, with / between folders and no {a,b}"
              .formatted(pattern));
    }
    return new FastIgnoreRule(pattern.replaceFirst("^(!?)\\./", "$1/"));
  }

  public boolean matches(String path) {
    for (var rule : rules.reversed()) {
      if (rule.isMatch(path, false)) {
        return rule.getResult();
      }
    }
    return false;
  }
}
