package dev.gauntlet.review.change;

import dev.gauntlet.git.Repository;
import dev.gauntlet.secrets.Secrets;

/**
 * Two trees to compare, and what their author says of them.
 *
 * @param baseTip the base branch as it is now: the only tree that is trusted
 * @param base the merge base
 */
public record Change(
    Repository repository, String baseTip, String base, String head, String description) {

  public Change {
    description = Secrets.mask(description.strip());
  }
}
