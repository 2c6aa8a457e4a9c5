package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The App's repositories and their pull requests. Calls throw {@link GitHubException}. */
public record Catalogue(GitHubHost host, GitHubApp app) {
  /** GitHub cannot sort by the time of a merge, but a merge is an update. */
  private static final int CLOSED_LOOKED_AT = 300;

  public record Installed(long installationId, long id, String fullName) {}

  public record Listed(int number, String title) {}

  /** Those of the {@code accounts}, by name. */
  public List<Installed> repositories(Predicate<String> accounts) {
    return app.listingTokens(accounts).entrySet().stream()
        .flatMap(grant ->
            new JsonReads(host, grant.getValue())
                .list("list the App's repositories", "/installation/repositories", "/repositories")
                .map(repository ->
                    new Installed(
                        grant.getKey(),
                        repository.path("id").asLong(),
                        repository.path("full_name").asText())))
        .sorted(Comparator.comparing(Installed::fullName, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  /** The newest first. */
  public List<Listed> open(Installed repository, int most) {
    return listed(pulls(repository, "state=open&sort=created").limit(most));
  }

  /** The last merged first. */
  public List<Listed> merged(Installed repository, int most) {
    return listed(
        pulls(repository, "state=closed&sort=updated")
            .limit(CLOSED_LOOKED_AT)
            .filter(pull -> pull.hasNonNull("merged_at"))
            .sorted(
                Comparator.comparing((JsonNode pull) -> pull.path("merged_at").asText()).reversed())
            .limit(most));
  }

  private Stream<JsonNode> pulls(Installed repository, String query) {
    return new JsonReads(host, app.token(repository.installationId, repository.id))
        .list(
            "list the pull requests of " + repository.fullName,
            "/repos/" + repository.fullName + "/pulls?direction=desc&" + query,
            "");
  }

  /** One that moves between pages as they are read would come twice. */
  private static List<Listed> listed(Stream<JsonNode> pulls) {
    return pulls
        .map(pull -> new Listed(pull.path("number").asInt(), pull.path("title").asText()))
        .distinct()
        .toList();
  }
}
