package dev.gauntlet.fake.github;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pull request that is yet to be opened. */
public final class NewPullRequest {
  private final FakeRepository repository;
  private final Map<String, @Nullable String> files = new LinkedHashMap<>();
  private String title = "A change";
  private @Nullable String body;
  private String author = "author";
  private String base;
  private @Nullable String head;
  private boolean fromFork;
  private boolean draft;

  NewPullRequest(FakeRepository repository) {
    this.repository = repository;
    this.base = repository.defaultBranch();
  }

  public NewPullRequest title(String title) {
    this.title = title;
    return this;
  }

  public NewPullRequest body(@Nullable String body) {
    this.body = body;
    return this;
  }

  public NewPullRequest author(String login) {
    author = login;
    return this;
  }

  public NewPullRequest file(String path, String content) {
    files.put(path, content);
    return this;
  }

  public NewPullRequest delete(String path) {
    files.put(path, null);
    return this;
  }

  /** The base branch, which starts from the default branch if it is new. */
  public NewPullRequest into(String branch) {
    base = branch;
    return this;
  }

  /** Starts from an existing commit, such as one of an imported repository. Files go on top. */
  public NewPullRequest head(String revision) {
    head = revision;
    return this;
  }

  /** Leaves the commits reachable by {@code refs/pull/N/head} alone. */
  public NewPullRequest fromFork() {
    fromFork = true;
    return this;
  }

  public NewPullRequest draft() {
    draft = true;
    return this;
  }

  /** Opens the pull request, and returns when the App has answered its webhook. */
  public FakePullRequest open() {
    var pullRequest =
        new FakePullRequest(
            repository, repository.addIssue(title, body, author), base, fromFork, draft);
    if (head == null) {
      pullRequest.commitOn(repository.tip(base), files);
    } else if (files.isEmpty()) {
      pullRequest.moveTo(repository.git().adopt(head));
    } else {
      pullRequest.commitOn(repository.git().adopt(head), files);
    }
    repository.add(pullRequest);
    pullRequest.announceOpened();
    return pullRequest;
  }
}
