package dev.gauntlet.cli;

import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.evidence.Ci;
import dev.gauntlet.review.preview.Deployments;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.settings.SettingsFile;
import dev.gauntlet.store.Memories;
import java.util.Optional;

/**
 * A change that the user named, with its repository's settings. Closing it frees the repository.
 */
record Target(
    Change change,
    SettingsFile file,
    Memories.Topic topic,
    Optional<Ci> ci,
    Optional<Deployments> deployments)
    implements AutoCloseable {

  Target(Change change, SettingsFile file, Memories.Topic topic) {
    this(change, file, topic, Optional.empty(), Optional.empty());
  }

  RepositorySettings settings() {
    return switch (file) {
      case SettingsFile.Valid(var settings) -> settings;
      case SettingsFile.Broken broken -> throw new SettingsException(broken.cause());
    };
  }

  @Override
  public void close() {
    change.repository().close();
  }
}
