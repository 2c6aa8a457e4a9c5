package dev.gauntlet.settings;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Path patterns as .gitignore reads them: the last one that matches decides. */
public record Globs(List<Glob> globs) {
  /** Slips that would match nothing, and so send to a model what was meant to stay away. */
  private static final Pattern NEVER_MATCHES = Pattern.compile("^[-“”‘’„]|,|\\\\[\\w*]");

  private record Glob(String pattern, FastIgnoreRule rule) {}

  public static Globs from(YamlValue yaml) {
    return new Globs(
        yaml.items().stream()
            .flatMap(item ->
                item.unfolded()
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> glob(item, line)))
            .toList());
  }

  /** Of patterns that were checked before. */
  public static Globs of(List<String> patterns) {
    return new Globs(patterns.stream().map(pattern -> new Glob(pattern, rule(pattern))).toList());
  }

  public List<String> patterns() {
    return globs.stream().map(Glob::pattern).toList();
  }

  private static FastIgnoreRule rule(String pattern) {
    return new FastIgnoreRule(pattern.replaceFirst("^(!?)\\./", "$1/"));
  }

  /** The {@code paths} to which an entry is confined, if it has that key. */
  static Optional<Globs> scopeIn(YamlValue.Fields fields) {
    return fields
        .written("paths")
        .map(value -> {
          var scope = from(value);
          if (scope.globs.stream().noneMatch(glob -> glob.rule.getResult())) {
            throw value.error(
                "\"paths\" matches no file. Give a pattern without \"!\", such as \"*\", or remove"
                    + " the key");
          }
          return scope;
        });
  }

  private static Glob glob(YamlValue item, String pattern) {
    var rule = rule(pattern);
    if (rule.isEmpty() || NEVER_MATCHES.matcher(pattern).find()) {
      throw item.error(
          "\"%s\" is not a .gitignore pattern. Give each pattern a line that starts with \"- \", with / between folders, straight quotes, closed brackets and no {a,b}"
              .formatted(pattern));
    }
    return new Glob(pattern, rule);
  }

  public boolean matches(String path) {
    for (var glob : globs.reversed()) {
      if (glob.rule.isMatch(path, false)) {
        return glob.rule.getResult();
      }
    }
    return false;
  }

  /** The patterns as they were written. */
  @Override
  public String toString() {
    return String.join(", ", patterns());
  }
}
