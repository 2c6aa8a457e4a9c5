package dev.gauntlet.github;

import java.util.HashMap;
import java.util.Map;

/** What GitHub tells of someone who has signed in. Calls throw {@link GitHubException}. */
public final class Person {
  private final JsonReads reads;

  Person(JsonReads reads) {
    this.reads = reads;
  }

  public record Membership(boolean writes, boolean isPublic) {}

  public String login() {
    return reads.get("read who you are", "/user").path("login").asText();
  }

  /** By repository id: those of the App's repositories to which they were given access. */
  public Map<Long, Membership> memberships() {
    var memberships = new HashMap<Long, Membership>();
    for (var installation :
        reads.list("list your installations", "/user/installations", "/installations").toList()) {
      if (!installation.hasNonNull("suspended_at")) {
        reads
            .list(
                "list your repositories",
                "/user/installations/" + installation.path("id").asLong() + "/repositories",
                "/repositories")
            .forEach(repository ->
                memberships.put(
                    repository.path("id").asLong(),
                    new Membership(
                        repository.at("/permissions/push").asBoolean(),
                        !repository.path("private").asBoolean())));
      }
    }
    return memberships;
  }

  /** Whether the name still leads to that very repository, and they can read it. */
  public boolean reads(long repositoryId, String fullName) {
    try {
      return reads.get("read a repository", "/repos/" + fullName).path("id").asLong()
          == repositoryId;
    } catch (GitHubException e) {
      if (e.status() == 404 || (e.status() == 403 && e.rateLimit().isEmpty())) {
        return false;
      }
      throw e;
    }
  }
}
