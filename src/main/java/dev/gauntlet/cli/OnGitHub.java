package dev.gauntlet.cli;

import dev.gauntlet.git.Checkout;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.settings.Mode;
import dev.gauntlet.settings.OperatorSettings;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The user's GitHub, which the command line only reads. */
record OnGitHub(OperatorSettings operator, Shell shell) {
  /** Of an issue or a pull request. */
  static final Pattern NUMBER = Pattern.compile("#?(\\d{1,9})");

  /** How a repository's web address starts. The groups are the host and OWNER/NAME. */
  static final String ADDRESS = "(?i)https?://(?:www\\.)?([^/]+)/([\\w.-]+/[\\w.-]+)";

  private static final Pattern REMOTE =
      Pattern.compile(
          "(?:\\w+://)?(?:[^/]*@)?([^/:]+)(?::\\d+)?[:/]([\\w.-]+/[\\w.-]+?)(?:\\.git)?/?");

  /** OWNER/NAME in a match of {@link #ADDRESS}. */
  String repositoryAt(MatchResult address) {
    if (!address.group(1).equalsIgnoreCase(operator.gitHub().getAuthority())) {
      throw new TargetException(
          "That address is not on %s. If its host is your GitHub, set GAUNTLET_GITHUB_URL to it"
              .formatted(operator.gitHub()));
    }
    return address.group(2);
  }

  String repositoryOfThisClone() {
    var checkout = Checkout.at(shell.folder());
    try (var _ = checkout.repository()) {
      return checkout.remoteUrls().stream()
          .map(REMOTE::matcher)
          .filter(remote ->
              remote.matches() && remote.group(1).equalsIgnoreCase(operator.gitHub().getHost()))
          .map(remote -> remote.group(2))
          .findFirst()
          .orElseThrow(() ->
              new TargetException(
                  "This clone has no remote \"upstream\" or \"origin\" on %s. Give the whole URL, or set GAUNTLET_GITHUB_URL"
                      .formatted(operator.gitHub())));
    }
  }

  <T> T read(String repository, Function<HostedRepository, T> reader) {
    var environment = shell.environment();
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
