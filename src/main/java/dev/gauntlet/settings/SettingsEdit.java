package dev.gauntlet.settings;

import dev.gauntlet.settings.SettingsFile.Branch;
import dev.gauntlet.settings.SettingsFile.Broken;
import java.util.Arrays;
import java.util.Optional;

/** What a change does to the repository's file. It has no say in the change's own review. */
public record SettingsEdit(Branch base, Branch mergeBase, Branch head) {

  /** What would be wrong with the base's settings with the edited files in place of its own. */
  public Optional<SettingsException> faultOnceMerged(RepositorySettings defaults) {
    return fault(new Branch(base.name(), path -> (edits(path) ? head : base).file(path)), defaults);
  }

  /** {@code file}, whose cause does not ask for a fix where this change is one. */
  public SettingsFile explain(SettingsFile file, RepositorySettings defaults) {
    if (!(file instanceof Broken) || SettingsFile.PATHS.stream().noneMatch(this::edits)) {
      return file;
    }
    return fault(base, defaults)
        .<SettingsFile>map(old -> new Broken(cause(old, defaults), file.asksForSilence()))
        .orElse(file);
  }

  private String cause(SettingsException old, RepositorySettings defaults) {
    return faultOnceMerged(defaults)
        .map(left ->
            "The settings on %s are broken, and this change leaves a fault in them: %s"
                .formatted(base.name(), left.getMessage()))
        .orElse(
            "This change repairs the settings, and reviews resume once it is merged. Until then they are read from %s, where they are broken: %s"
                .formatted(base.name(), old.getMessage()));
  }

  private boolean edits(String path) {
    return !Arrays.equals(mergeBase.file(path).orElse(null), head.file(path).orElse(null));
  }

  private static Optional<SettingsException> fault(Branch branch, RepositorySettings defaults) {
    try {
      branch.settings(defaults);
      return Optional.empty();
    } catch (SettingsException e) {
      return Optional.of(e);
    }
  }
}
