package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.settings.SettingsFile;
import java.util.List;
import java.util.stream.Stream;

/** An edit to the repository's settings after which no later change could be reviewed. */
record BrokenSettings(Change change, RepositorySettings defaults) implements Detector {

  @Override
  public Stream<Detection> in(ChangedFile file) {
    if (!SettingsFile.PATHS.contains(file.path()) || file.isDeleted()) {
      return Stream.empty();
    }
    return change
        .repository()
        .settingsEdit("the base", change.baseTip(), change.base(), change.head())
        .faultOnceMerged(defaults)
        .map(fault -> detection(file, fault))
        .stream();
  }

  private Detection detection(ChangedFile file, SettingsException fault) {
    var kind =
        new Kind(
            Severity.P1,
            "This change breaks Gauntlet's settings",
            Wording.clip(String.valueOf(fault.getMessage()), 600)
                + " Once this is merged, nothing is reviewed until the file is mended.",
            "Mend the file, so that the reader's error is gone.");
    var lines = change.repository().text(file.after()).lines();
    // An unclosed bracket is noticed past the last line.
    var line = Math.max(1, Math.min(fault.line(), lines.size()));
    return Detection.at(kind, file, line, List.of(lines.isEmpty() ? "" : lines.get(line - 1)));
  }
}
