package dev.gauntlet.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the cases, and names what is wrong with them before any model is paid. */
final class CasesFile {
  private CasesFile() {}

  /** All of them where {@code only} is empty. */
  static List<Case> read(Path file, List<String> only) {
    var cases = parse(file);
    var ids = new HashSet<String>();
    for (var each : cases) {
      var whole =
          each != null
              && Stream.of(
                      each.id(),
                      each.source(),
                      each.repo(),
                      each.base(),
                      each.head(),
                      each.title(),
                      each.defects())
                  .allMatch(Objects::nonNull)
              && each.defects().stream()
                  .allMatch(label -> label != null && label.path() != null && label.text() != null);
      if (!whole || !ids.add(each.id())) {
        throw new SettingsException(
            "%s: case %d needs an id of its own, source, repo, base, head, title and defects, each with path and text."
                .formatted(file, ids.size() + 1));
      }
    }
    var unknown = only.stream().filter(id -> !ids.contains(id)).toList();
    if (!unknown.isEmpty()) {
      throw new SettingsException("%s has no case %s.".formatted(file, String.join(", ", unknown)));
    }
    return cases.stream().filter(each -> only.isEmpty() || only.contains(each.id())).toList();
  }

  private static List<Case> parse(Path file) {
    try {
      return Records.JSON.readerForListOf(Case.class).readValue(file.toFile());
    } catch (JsonProcessingException e) {
      throw new SettingsException(
          "%s:%d: this is not a JSON list of cases: %s"
              .formatted(file, e.getLocation().getLineNr(), e.getOriginalMessage()));
    } catch (IOException e) {
      throw new SettingsException("The cases file cannot be read: " + e.getMessage());
    }
  }
}
