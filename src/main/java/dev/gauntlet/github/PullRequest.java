package dev.gauntlet.github;

/**
 * A pull request as GitHub last told of it.
 *
 * @param recordedBase a past tip of the base branch
 * @param comments how many its conversation has
 */
public record PullRequest(
    int number,
    String title,
    String body,
    String author,
    boolean open,
    boolean draft,
    String head,
    String baseBranch,
    String recordedBase,
    int comments) {}
