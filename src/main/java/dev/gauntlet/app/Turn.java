package dev.gauntlet.app;

import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.github.PullRequest;
import dev.gauntlet.result.Result;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Reviews;

/** A pull request as it stands on GitHub now, fetched and with its settings read. */
record Turn(
    Address address, HostedRepository repository, PullRequest pull, Preparation preparation) {
  static Reviews.Subject subjectOf(HostedRepository repository, PullRequest pull) {
    return new Reviews.Subject(
        repository.id(), repository.fullName(), pull.number(), pull.head(), pull.baseBranch());
  }

  Reviews.Subject subject() {
    return subjectOf(repository, pull);
  }

  RepositorySettings settings() {
    return preparation.settings();
  }

  Memories.Topic topic() {
    return Memories.Topic.pullRequest(repository.id(), pull.number());
  }

  Result notReviewed(String cause) {
    return Result.notReviewed(pull.recordedBase(), pull.head(), cause);
  }
}
