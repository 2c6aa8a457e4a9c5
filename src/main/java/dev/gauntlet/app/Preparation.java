package dev.gauntlet.app;

import dev.gauntlet.github.FetchedPullRequest;
import dev.gauntlet.settings.RepositorySettings;

/** How far a pull request could be read. In every case it is known whether to stay silent. */
sealed interface Preparation extends AutoCloseable {
  RepositorySettings settings();

  boolean silent();

  record Ready(FetchedPullRequest fetched, RepositorySettings settings) implements Preparation {
    @Override
    public boolean silent() {
      return settings.silent();
    }

    @Override
    public void close() {
      fetched.close();
    }
  }

  /** Nothing goes to a model; the check run names the cause. */
  record Hindered(String cause, RepositorySettings settings, boolean silent)
      implements Preparation {}

  @Override
  default void close() {}
}
