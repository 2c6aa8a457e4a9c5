package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Something that a changed line shows by its path, its text or both.
 *
 * @param paths without them, it is looked for in source code that is no test
 * @param lines without it, every line shows the sign
 */
record Sign(String name, Optional<Globs> paths, Optional<Pattern> lines) {
  private static final Pattern COMMENT = Pattern.compile("\\s*+(//|/?\\*|#(?![{\\[])|-- |<!--)");
  private static final YamlValue.Fields ALL =
      YamlValue.parse("signs.yml", Resources.read("audit/signs.yml"))
          .fields("risks", "guards", "roles", "generated", "exposure", "surfaces");

  /** One list of the resource {@code audit/signs.yml}. */
  static List<Sign> listed(String key) {
    return ALL.require(key).items().stream().map(Sign::from).toList();
  }

  private static Sign from(YamlValue yaml) {
    var fields = yaml.fields("name", "paths", "lines");
    return new Sign(
        fields.require("name").text(),
        fields.get("paths").map(Globs::from),
        fields.get("lines").map(Sign::anyOf));
  }

  static Pattern anyOf(YamlValue patterns) {
    return Pattern.compile(String.join("|", patterns.texts()));
  }

  /** The name of the first of {@code signs} that {@code path} falls under. */
  static Optional<String> nameOf(List<Sign> signs, String path) {
    return signs.stream().filter(sign -> sign.concerns(path)).map(Sign::name).findFirst();
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  boolean concerns(String path) {
    return paths
        .map(globs -> globs.matches(path))
        .orElseGet(() -> FileKind.of(path) == FileKind.SOURCE && !FileKind.isTest(path));
  }

  boolean isOn(String line) {
    return lines.map(pattern -> pattern.matcher(line).find()).orElse(true);
  }

  /** Taking a check away is as telling as adding one, so removed lines count too. */
  boolean showsIn(ChangedFile file) {
    return (concerns(file.path()) || concerns(file.oldPath()))
        && (lines.isEmpty()
            || file.edits().stream()
                .flatMap(Edit::lines)
                .anyMatch(line -> !isComment(line) && isOn(line)));
  }
}
