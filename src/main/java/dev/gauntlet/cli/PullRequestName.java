package dev.gauntlet.cli;

import dev.gauntlet.git.Mirrors;
import dev.gauntlet.github.FetchedPullRequest;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.store.Memories;
import java.util.Optional;
import java.util.regex.Pattern;

/** A pull request as a user names it: by its URL, or by its number in this clone's remote. */
record PullRequestName(OnGitHub gitHub, String repository, int number) {
  private static final Pattern URL =
      Pattern.compile(OnGitHub.ADDRESS + "/pull/(\\d{1,9})([/?#].*)?");

  /** Empty where {@code text} is neither. */
  static Optional<PullRequestName> in(String text, OnGitHub gitHub) {
    var number = OnGitHub.NUMBER.matcher(text);
    if (number.matches()) {
      return Optional.of(
          new PullRequestName(
              gitHub, gitHub.repositoryOfThisClone(), Integer.parseInt(number.group(1))));
    }
    var url = URL.matcher(text);
    return url.matches()
        ? Optional.of(
            new PullRequestName(gitHub, gitHub.repositoryAt(url), Integer.parseInt(url.group(3))))
        : Optional.empty();
  }

  Target open() {
    return gitHub.read(repository, this::fetch);
  }

  private Target fetch(HostedRepository hosted) {
    var operator = gitHub.operator();
    var fetched =
        FetchedPullRequest.fetch(
            hosted, hosted.pullRequest(number), new Mirrors(operator.createDataFolder()));
    return new Target(
        fetched.change(),
        fetched.settings(operator.defaults()),
        Memories.Topic.pullRequest(hosted.id(), number),
        Optional.of(hosted.ci()),
        Optional.of(hosted.deployments()));
  }
}
