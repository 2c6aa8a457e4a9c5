package dev.gauntlet.store;

/** Where a pull request is, and through which installation the App reaches it. */
public record Address(long installationId, long repositoryId, String fullName, int number) {
  /** Number 0 stands for the repository as a whole. */
  public boolean namesNoPullRequest() {
    return number == 0;
  }

  public String account() {
    return fullName.substring(0, fullName.indexOf('/'));
  }

  @Override
  public String toString() {
    return fullName + "#" + number;
  }
}
