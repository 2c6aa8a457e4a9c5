package dev.gauntlet.fake.github;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * The comments on one repository's issues and pull requests, with their listing and who edited
 * them.
 */
public final class FakeComments {
  private final FakeRepository repository;
  private final List<Posted> comments = new CopyOnWriteArrayList<>();

  FakeComments(FakeRepository repository) {
    this.repository = repository;
  }

  /** Sends no webhook. A login that ends in {@code [bot]} is a bot's. */
  public Posted post(int issue, String login, String text) {
    var comment =
        new Posted(
            issue, repository.site().payloads().issueComment(repository, issue, login, text));
    comments.add(comment);
    return comment;
  }

  List<Fields> on(long issue) {
    return comments.stream()
        .filter(comment -> comment.issue == issue)
        .map(comment -> comment.payload)
        .toList();
  }

  static Reply list(Call call, FakeRepository repository, Matcher path) {
    var issue = repository.findIssue(RestApi.number(path)).orElseThrow(Refusal::notFound);
    return RestApi.page(call, repository.comments().on(issue.number()), shown -> shown);
  }

  /** Answers any GraphQL query as one for the editor of the comment {@code $id}. */
  static Reply editor(Call call, Caller caller, List<FakeRepository> repositories) {
    var id = call.json().at("/variables/id").asText();
    for (var repository : repositories) {
      for (var comment : repository.comments().comments) {
        if (id.equals(comment.payload.values().get("node_id"))) {
          caller.require(repository, "issues", "read");
          return Reply.json(200, Map.of("data", Map.of("node", comment.node)));
        }
      }
    }
    return Reply.json(
        200, Map.of("errors", List.of(Map.of("type", "NOT_FOUND", "message", "No such node"))));
  }

  public static final class Posted {
    final Fields payload;
    private final int issue;
    private final Fields node;

    private Posted(int issue, Fields payload) {
      this.issue = issue;
      this.payload = payload;
      this.node =
          new Fields()
              .put("body", payload.values().get("body"))
              .putEach("lastEditedAt editor", null);
    }

    /** A null {@code login} is an account that has since been deleted. */
    public void edit(@Nullable String login, String text) {
      var time = Instant.now().plusSeconds(60);
      payload.put("body", text).put("updated_at", time);
      node.put("body", text)
          .put("lastEditedAt", time)
          .put(
              "editor",
              login == null
                  ? null
                  : Map.of(
                      "__typename",
                      login.endsWith("[bot]") ? "Bot" : "User",
                      "login",
                      login.replace("[bot]", "")));
    }
  }
}
