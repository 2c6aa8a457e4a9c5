package dev.gauntlet.github;

import static dev.gauntlet.github.GitHubException.attempt;
import static dev.gauntlet.github.GitHubException.find;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.Mirrors;
import dev.gauntlet.review.evidence.Ci;
import dev.gauntlet.review.preview.Deployments;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsFile;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.kohsuke.github.GHIssueState;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GHPullRequestReviewComment;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GitHub;

/** One repository on GitHub, through one credential. Calls throw {@link GitHubException}. */
public final class HostedRepository {
  private final GitHubHost host;
  private final GHRepository repository;
  private final Supplier<Optional<String>> token;

  HostedRepository(
      GitHubHost host, GitHub client, String fullName, Supplier<Optional<String>> token) {
    this.host = host;
    this.repository = attempt("read " + fullName, () -> client.getRepository(fullName));
    this.token = token;
  }

  public long id() {
    return repository.getId();
  }

  public String fullName() {
    return repository.getFullName();
  }

  public String defaultBranch() {
    return repository.getDefaultBranch();
  }

  public boolean isPublic() {
    return !repository.isPrivate();
  }

  /** Built from the operator's host, never from an address that GitHub or a payload gave. */
  public URI webAddress() {
    return URI.create(host.web() + "/" + fullName());
  }

  public PullRequest pullRequest(int number) {
    return attempt(
        "read pull request %d of %s".formatted(number, fullName()),
        () -> {
          var pull = repository.getPullRequest(number);
          return new PullRequest(
              number,
              pull.getTitle(),
              requireNonNullElse(pull.getBody(), ""),
              pull.getUser().getLogin(),
              pull.getState() == GHIssueState.OPEN,
              pull.isDraft(),
              pull.getHead().getSha(),
              pull.getBase().getRef(),
              pull.getBase().getSha(),
              pull.getCommentsCount());
        });
  }

  /** The comments of the review thread that starts with {@code firstComment}, oldest first. */
  public List<String> thread(int number, long firstComment) {
    return threadIn(reviewComments(number), firstComment);
  }

  static List<String> threadIn(List<GHPullRequestReviewComment> comments, long firstComment) {
    return comments.stream()
        .filter(
            comment -> comment.getId() == firstComment || comment.getInReplyToId() == firstComment)
        .map(comment -> comment.getBody())
        .toList();
  }

  List<GHPullRequestReviewComment> reviewComments(int number) {
    return attempt(
        "read the review comments of pull request " + number,
        () -> repository.getPullRequest(number).listReviewComments().withPageSize(100).toList());
  }

  /** Of an issue, or of a pull request's conversation, oldest first. */
  List<String> comments(int number) {
    return attempt(
            "read the comments of issue " + number,
            () -> repository.getIssue(number).listComments().withPageSize(100).toList())
        .stream()
        .map(comment -> requireNonNullElse(comment.getBody(), ""))
        .toList();
  }

  /** On a public repository everyone may read, so only write and admin count. */
  public boolean mayWrite(String login) {
    return find("ask for the permission of " + login, () -> repository.getPermission(login))
        .filter(permission ->
            permission == GHPermissionType.ADMIN || permission == GHPermissionType.WRITE)
        .isPresent();
  }

  /** Its title and body. GitHub redirects to an issue that has moved, which is then another's. */
  Optional<String> issue(int number) {
    return find("read issue " + number, () -> repository.getIssue(number))
        .filter(issue -> issue.getHtmlUrl().getPath().startsWith("/" + fullName() + "/"))
        .map(issue -> issue.getTitle() + "\n\n" + requireNonNullElse(issue.getBody(), ""));
  }

  /** One look at the repository's CI, whose time starts now. */
  public Ci ci() {
    return new HostedCi(host.ciClient(fullName(), token));
  }

  public Deployments deployments() {
    return new HostedDeployments(() -> host.ciClient(fullName(), token));
  }

  public Conversations conversations() {
    return new Conversations(host, this, token.get().orElseThrow());
  }

  public CheckRuns checkRuns() {
    return new CheckRuns(repository);
  }

  /** The settings through the API, for when git is out of reach. */
  public SettingsFile settings(PullRequest pull, RepositorySettings defaults) {
    return SettingsFile.read(branch(pull.baseBranch()), branch(defaultBranch()), defaults);
  }

  public SettingsFile.Branch branch(String name) {
    return new SettingsFile.Branch(
        name,
        path ->
            find(
                "read " + path,
                () -> {
                  try (var content = repository.getFileContent(path, name).read()) {
                    return content.readAllBytes();
                  }
                }));
  }

  Mirrors.Remote remote() {
    return new Mirrors.Remote(id(), URI.create(webAddress() + ".git"), token.get());
  }
}
