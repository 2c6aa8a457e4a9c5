package dev.gauntlet.cli;

import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.evidence.Ci;
import dev.gauntlet.review.preview.Deployments;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.settings.SettingsFile;
import dev.gauntlet.store.Memories;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  /** {@code name} is a pull request or a range; without one, it is this branch. */
  static Target open(
      @Nullable String name, @Nullable String base, OperatorSettings operator, Shell shell) {
    if (name != null && base != null) {
      throw new TargetException(
          "--base is for this branch alone: a pull request or a range has its own. Leave out one of"
              + " the two");
    }
    var named = Optional.ofNullable(name);
    return named
        .flatMap(text -> PullRequestName.in(text, shell.folder(), operator.gitHub()))
        .map(pull -> pull.open(operator, shell.environment()))
        .orElseGet(() ->
            LocalTargets.open(
                shell.folder(), named, Optional.ofNullable(base), operator.defaults()));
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
