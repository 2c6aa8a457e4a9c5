package dev.gauntlet.settings;

import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Path patterns as .gitignore reads them: the last one that matches decides. */
public record Globs(List<FastIgnoreRule> rules) {
  /** Slips that would match nothing, and so send to a model what was meant to stay away. */
  private static final Pattern NEVER_MATCHES = Pattern.compile("^[-“”‘’„]|,|\\\\[\\w*]");

  public static Globs from(YamlValue yaml) {
    return new Globs(
        yaml.items().stream()
            .flatMap(item -> item.text().lines().map(line -> rule(item, line.strip())))
            .toList());
  }

  private static FastIgnoreRule rule(YamlValue item, String pattern) {
    var rule = new FastIgnoreRule(pattern.replaceFirst("^(!?)\\./", "$1/"));
    var isRemark = pattern.isEmpty() || pattern.startsWith("#");
    if (!isRemark && (rule.isEmpty() || NEVER_MATCHES.matcher(pattern).find())) {
      throw item.error(
          "\"%s\" is not a .gitignore pattern. Give each pattern a line that starts with \"- \", with / between folders, straight quotes, closed brackets and no {a,b}"
              .formatted(pattern));
    }
    return rule;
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
