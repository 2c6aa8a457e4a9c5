package dev.gauntlet.github;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.acceptance.specify.Ticket;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Issues and review threads as the origins of specifications. Calls throw {@link GitHubException}.
 */
public record Tickets(HostedRepository repository) {
  private static final String TRACKER = "github";

  public Ticket ofIssue(int number) {
    var text =
        repository
            .issue(number)
            .orElseThrow(() ->
                new GitHubException(
                    "%s has no issue %d".formatted(repository.fullName(), number), 404));
    var comments = repository.comments(number);
    return new Ticket(
        new Specification.Origin(
            TRACKER,
            Specification.Kind.TICKET,
            String.valueOf(number),
            repository.webAddress() + "/issues/" + number,
            null),
        text.lines().findFirst().orElse(""),
        text + said(comments.stream().filter(comment -> !SpecificationText.isIn(comment))),
        specifications(comments));
  }

  /** It belongs to the first issue that its pull request closes, or else to the pull request. */
  public Ticket ofReviewComment(int number, long id, RepositorySettings settings) {
    var pull = repository.pullRequest(number);
    var all = repository.reviewComments(number);
    var comment =
        all.stream()
            .filter(other -> other.getId() == id)
            .findFirst()
            .orElseThrow(() ->
                new GitHubException(
                    "Pull request %d has no review comment %d".formatted(number, id), 404));
    if (settings.ignores(comment.getPath())) {
      throw new SettingsException(
          "That thread is on a file under \"ignore\", which no model may see. Write the ticket in a"
              + " file.");
    }
    var first = comment.getInReplyToId() > 0 ? comment.getInReplyToId() : id;
    var thread = HostedRepository.threadIn(all, first).stream();
    int ref =
        LinkedIssues.numbers(pull, repository)
            .filter(issue -> repository.issue(issue).isPresent())
            .findFirst()
            .orElse(number);
    return new Ticket(
        new Specification.Origin(
            TRACKER,
            Specification.Kind.REVIEW_COMMENT,
            String.valueOf(ref),
            "%s/pull/%d#discussion_r%d".formatted(repository.webAddress(), number, id),
            String.valueOf(id)),
        Wording.clip(
            Secrets.mask(comment.getBody()).strip().lines().findFirst().orElse(pull.title()), 200),
        "The ticket is what this review thread asks for. It is on %s, in the pull request \"%s\".%s"
            .formatted(comment.getPath(), pull.title(), said(thread)),
        specifications(repository.comments(ref)));
  }

  private static String said(Stream<String> comments) {
    return comments.map(comment -> "\n\nA comment: " + comment).collect(joining());
  }

  private static List<String> specifications(List<String> comments) {
    return comments.stream().filter(SpecificationText::isIn).toList();
  }
}
