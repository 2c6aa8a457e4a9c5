package dev.gauntlet.github;

/**
 * A pull request as GitHub last told of it.
 *
 * @param recordedBase a past tip of the base branch
 */
public record PullRequest(
    int number,
    String title,
    String body,
    boolean open,
    boolean draft,
    String head,
    String baseBranch,
    String recordedBase) {

  /** This pull request as it stood when a review of it began. */
  public PullRequest at(String earlierHead, String earlierBaseBranch) {
    return new PullRequest(
        number, title, body, open, draft, earlierHead, earlierBaseBranch, recordedBase);
  }
}
