package dev.gauntlet.review.panel;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A sign that a file exposes a risk. It is no finding: it seats a persona, and is passed on as a
 * lead.
 *
 * @param added phrases to look for in added lines, by their first word
 * @param removed the same for lines that are removed with no such line added
 * @param inTests whether it applies to tests alone; otherwise it applies to all but tests
 */
public record Signal(
    String risk,
    Optional<Globs> paths,
    Map<String, List<List<String>>> added,
    Map<String, List<List<String>>> removed,
    boolean inTests) {

  static Signal from(YamlValue yaml) {
    var fields = yaml.fields("risk", "paths", "added", "removed", "inTests");
    return new Signal(
        fields.require("risk").text(),
        fields.get("paths").map(Globs::from),
        phrases(fields.get("added")),
        phrases(fields.get("removed")),
        fields.flag("inTests", false));
  }

  private static Map<String, List<List<String>>> phrases(Optional<YamlValue> yaml) {
    return yaml.map(YamlValue::texts).orElse(List.of()).stream()
        .map(Words::of)
        .collect(groupingBy(List::getFirst));
  }

  /** The line of the head at which {@code file} first shows this signal. */
  Optional<Integer> lineIn(ChangedFile file, List<Words.OfEdit> edits) {
    if (inTests != FileKind.isTest(file.path())) {
      return Optional.empty();
    }
    if (paths
        .filter(globs -> globs.matches(file.path()) || globs.matches(file.oldPath()))
        .isPresent()) {
      return Optional.of(file.edits().isEmpty() ? 1 : file.edits().getFirst().newLine());
    }
    // An assertion may move within its file, while a guard protects only the place where it stands.
    var mayHaveLost = !inTests || edits.stream().mapToLong(this::lost).sum() > 0;
    for (var edit : edits) {
      for (var i = 0; i < edit.added().size(); i++) {
        if (holds(added, edit.added().get(i))) {
          return Optional.of(edit.line() + i);
        }
      }
      if (mayHaveLost && lost(edit) > 0) {
        return Optional.of(edit.line());
      }
    }
    return Optional.empty();
  }

  private long lost(Words.OfEdit edit) {
    return count(edit.removed()) - count(edit.added());
  }

  private long count(List<List<String>> lines) {
    return removed.isEmpty() ? 0 : lines.stream().filter(words -> holds(removed, words)).count();
  }

  private static boolean holds(Map<String, List<List<String>>> phrases, List<String> words) {
    for (var i = 0; i < words.size(); i++) {
      for (var phrase : phrases.getOrDefault(words.get(i), List.of())) {
        if (i + phrase.size() <= words.size()
            && words.subList(i, i + phrase.size()).equals(phrase)) {
          return true;
        }
      }
    }
    return false;
  }
}
