package dev.gauntlet.cli;

import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Mirrors;
import dev.gauntlet.github.FetchedPullRequest;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.Mode;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.store.Memories;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A pull request as a user names it: by its URL, or by its number in this clone's remote. */
record PullRequestName(String repository, int number) {
  private static final String OWNER_AND_NAME = "([\\w.-]+/[\\w.-]+?)";
  private static final Pattern NUMBER = Pattern.compile("#?(\\d{1,9})");
  private static final Pattern URL =
      Pattern.compile(
          "(?i)https?://(?:www\\.)?([^/]+)/" + OWNER_AND_NAME + "/pull/(\\d{1,9})([/?#].*)?");
  private static final Pattern REMOTE =
      Pattern.compile(
          "(?:\\w+://)?(?:[^/]*@)?([^/:]+)(?::\\d+)?[:/]" + OWNER_AND_NAME + "(?:\\.git)?/?");

  /** Empty where {@code text} is neither. */
  static Optional<PullRequestName> in(String text, Path folder, URI gitHub) {
    var number = NUMBER.matcher(text);
    if (number.matches()) {
      return Optional.of(
          new PullRequestName(remoteOf(folder, gitHub), Integer.parseInt(number.group(1))));
    }
    var url = URL.matcher(text);
    if (!url.matches()) {
      return Optional.empty();
    }
    if (!url.group(1).equalsIgnoreCase(gitHub.getAuthority())) {
      throw new TargetException(
          "That pull request is not on %s. If its host is your GitHub, set GAUNTLET_GITHUB_URL to it"
              .formatted(gitHub));
    }
    return Optional.of(new PullRequestName(url.group(2), Integer.parseInt(url.group(3))));
  }

  static String remoteOf(Path folder, URI gitHub) {
    var checkout = Checkout.at(folder);
    try (var _ = checkout.repository()) {
      return checkout.remoteUrls().stream()
          .map(REMOTE::matcher)
          .filter(remote -> remote.matches() && remote.group(1).equalsIgnoreCase(gitHub.getHost()))
          .map(remote -> remote.group(2))
          .findFirst()
          .orElseThrow(() ->
              new TargetException(
                  "This clone has no remote \"upstream\" or \"origin\" on %s. Give the whole URL, or set GAUNTLET_GITHUB_URL"
                      .formatted(gitHub)));
    }
  }

  Target open(OperatorSettings operator, Environment environment) {
    return onGitHub(
        repository,
        operator,
        environment,
        hosted -> {
          var fetched =
              FetchedPullRequest.fetch(
                  hosted, hosted.pullRequest(number), new Mirrors(operator.createDataFolder()));
          return new Target(
              fetched.change(),
              fetched.settings(operator.defaults()),
              Memories.Topic.pullRequest(hosted.id(), number),
              Optional.of(hosted.ci()),
              Optional.of(hosted.deployments()));
        });
  }

  static <T> T onGitHub(
      String repository,
      OperatorSettings operator,
      Environment environment,
      Function<HostedRepository, T> reader) {
    var token = environment.credential("GH_TOKEN").or(() -> environment.credential("GITHUB_TOKEN"));
    try {
      // The command line publishes nothing, whatever the mode.
      return reader.apply(
          new GitHubHost(operator.gitHub(), Mode.SILENT).repository(repository, token));
    } catch (GitHubException e) {
      var remedy =
          token.isEmpty()
              ? "for a private repository, set GH_TOKEN"
              : "that the token in GH_TOKEN or GITHUB_TOKEN can read it";
      throw new TargetException(
          e.getMessage()
              + (e.status() / 100 == 4
                  ? ". Check the name, and " + remedy
                  : ". Check the network and GAUNTLET_GITHUB_URL, or try again later"));
    }
  }
}
