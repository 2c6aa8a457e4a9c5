package dev.gauntlet.review.change;

import dev.gauntlet.git.Repository;
import dev.gauntlet.secrets.Secrets;
import java.util.List;

/**
 * Two trees to compare, and what their author says of them.
 *
 * @param baseTip the base branch as it is now: the only tree that is trusted
 * @param base the merge base
 * @param issues the text of each issue that the change says it closes
 */
public record Change(
    Repository repository,
    String baseTip,
    String base,
    String head,
    String description,
    List<String> issues) {

  public Change {
    description = Secrets.mask(description.strip());
    issues = issues.stream().map(Secrets::mask).toList();
  }

  public Change(
      Repository repository, String baseTip, String base, String head, String description) {
    this(repository, baseTip, base, head, description, List.of());
  }

  /** Every path that differs, with both names of a rename. */
  public List<String> paths() {
    return repository.paths(base, head);
  }
}
