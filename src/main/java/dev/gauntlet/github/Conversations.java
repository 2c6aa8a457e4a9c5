package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.result.Wording;
import java.net.URI;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The comments on a pull request and on the issues that it closes. Calls throw {@link
 * GitHubException}.
 */
public final class Conversations {
  private final GitHubHost host;
  private final HostedRepository repository;
  private final String token;
  private final Map<String, Boolean> writers = new HashMap<>();

  Conversations(GitHubHost host, HostedRepository repository, String token) {
    this.host = host;
    this.repository = repository;
    this.token = token;
  }

  /** {@code login} is empty for an account that is gone. */
  public record Account(String login, boolean bot) {}

  /** {@code touched} if anything about it has changed since it was posted. */
  public record Post(
      int issue,
      long id,
      String node,
      Account author,
      Instant posted,
      boolean touched,
      String body) {}

  /** A comment's text, and who wrote it last. */
  public record Revision(Account by, String body) {}

  /** Those whose text is {@code wanted}, the newest first. */
  public List<Post> around(PullRequest pull, Predicate<String> wanted) {
    return Stream.concat(
            Stream.of(pull.number()).filter(_ -> pull.comments() > 0),
            LinkedIssues.numbers(pull, repository))
        .distinct()
        .flatMap(issue -> on(issue, wanted).stream())
        .sorted(Comparator.comparing(Post::posted).thenComparingLong(Post::id).reversed())
        .toList();
  }

  public boolean isWriter(Account account) {
    return !account.bot
        && !account.login.isEmpty()
        && writers.computeIfAbsent(account.login, repository::mayWrite);
  }

  /** The text comes with its editor in one answer, so that no edit falls between the two. */
  public Revision lastRevision(Post post) {
    if (!post.touched) {
      return new Revision(post.author, post.body);
    }
    var action = "ask who edited it";
    var answer =
        JsonReads.send(
            action,
            host.http(),
            EditorQuery.of(host.api(), post.node)
                .header("Authorization", "Bearer " + token)
                .build());
    var comment = answer.at("/data/node");
    if (answer.has("errors") || !comment.has("lastEditedAt")) {
      throw new GitHubException(
          "Could not %s: GitHub refused the query (%s)"
              .formatted(action, Wording.clip(answer.at("/errors/0/message").asText(), 200)),
          200);
    }
    return new Revision(
        comment.hasNonNull("lastEditedAt")
            ? account(comment.path("editor"), "__typename")
            : post.author,
        comment.path("body").asText());
  }

  /** GitHub redirects to an issue that has moved, which is then another repository's. */
  private List<Post> on(int issue, Predicate<String> wanted) {
    try {
      return new JsonReads(host, token)
          .list(
              "read the comments of issue " + issue,
              "/repos/%s/issues/%d/comments".formatted(repository.fullName(), issue),
              "")
          .filter(comment ->
              URI.create(comment.path("html_url").asText())
                  .getPath()
                  .startsWith("/" + repository.fullName() + "/"))
          .filter(comment -> wanted.test(comment.path("body").asText()))
          .map(comment ->
              new Post(
                  issue,
                  comment.path("id").asLong(),
                  comment.path("node_id").asText(),
                  account(comment.path("user"), "type"),
                  Instant.parse(comment.path("created_at").asText()),
                  !comment.path("updated_at").equals(comment.path("created_at")),
                  comment.path("body").asText()))
          .toList();
    } catch (GitHubException e) {
      if (e.status() == 404 || e.status() == 410) {
        return List.of();
      }
      throw e;
    }
  }

  /** GraphQL gives a bot's login without "[bot]", so it may be a person's too. */
  private static Account account(JsonNode user, String typeField) {
    return new Account(user.path("login").asText(""), user.path(typeField).asText().equals("Bot"));
  }
}
