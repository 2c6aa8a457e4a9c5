package dev.gauntlet.app;

import dev.gauntlet.git.GitException;
import dev.gauntlet.git.Mirrors;
import dev.gauntlet.github.FetchedPullRequest;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.github.PullRequest;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsFile;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Repositories;
import dev.gauntlet.store.Silences;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fetches a pull request and its repository's settings, before anything is written. */
public record Preparer(
    Mirrors mirrors, Repositories repositories, Silences silences, RepositorySettings defaults) {

  /**
   * Throws {@link GitHubException} where it cannot be known whether to stay silent.
   *
   * @param hindrance why the job is given up; nothing is then fetched
   */
  Preparation prepare(
      Address address, HostedRepository repository, PullRequest pull, Optional<String> hindrance) {
    repositories.note(address);
    return hindrance
        .map(cause -> withoutGit(repository, pull, cause))
        .orElseGet(() -> fetch(repository, pull));
  }

  private Preparation fetch(HostedRepository repository, PullRequest pull) {
    FetchedPullRequest fetched = null;
    Preparation preparation = null;
    try {
      fetched = FetchedPullRequest.fetch(repository, pull, mirrors);
      var file = fetched.settings(defaults);
      var silent = isSilent(repository, pull, fetched::branch);
      preparation =
          switch (file) {
            case SettingsFile.Valid(var settings) -> new Preparation.Ready(fetched, settings);
            case SettingsFile.Broken broken ->
                new Preparation.Hindered(broken.cause(), defaults, silent);
          };
      return preparation;
    } catch (GitException e) {
      if (fetched != null && fetched.mirrorWasDamaged()) {
        throw e;
      }
      return withoutGit(
          repository,
          pull,
          "The change could not be fetched: %s. Comment /gauntlet to try again."
              .formatted(e.getMessage()));
    } finally {
      if (fetched != null && !(preparation instanceof Preparation.Ready)) {
        fetched.close();
      }
    }
  }

  private Preparation withoutGit(HostedRepository repository, PullRequest pull, String cause) {
    try {
      var file = repository.settings(pull, defaults);
      return new Preparation.Hindered(
          cause,
          file instanceof SettingsFile.Valid(var settings) ? settings : defaults,
          isSilent(repository, pull, repository::branch));
    } catch (GitHubException e) {
      var known =
          branchesOf(repository, pull).map(name -> silences.recall(repository.id(), name)).toList();
      var silent = known.contains(Optional.of(true));
      if (!silent && known.contains(Optional.<Boolean>empty())) {
        throw e;
      }
      return new Preparation.Hindered(cause, defaults, silent);
    }
  }

  /** Asks every branch, so that each one's last good value is on record. */
  private boolean isSilent(
      HostedRepository repository, PullRequest pull, Function<String, SettingsFile.Branch> files) {
    return branchesOf(repository, pull)
        .map(name -> isSilent(repository.id(), files.apply(name)))
        .reduce(false, Boolean::logicalOr);
  }

  private boolean isSilent(long repositoryId, SettingsFile.Branch branch) {
    var file = SettingsFile.read(branch, branch, defaults);
    if (file instanceof SettingsFile.Valid) {
      silences.remember(repositoryId, branch.name(), file.asksForSilence());
      return file.asksForSilence();
    }
    return file.asksForSilence() || silences.recall(repositoryId, branch.name()).orElse(false);
  }

  private static Stream<String> branchesOf(HostedRepository repository, PullRequest pull) {
    return Stream.of(pull.baseBranch(), repository.defaultBranch()).distinct();
  }
}
