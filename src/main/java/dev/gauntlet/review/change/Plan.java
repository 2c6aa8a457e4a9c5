package dev.gauntlet.review.change;

import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.RepositorySettings;

/**
 * How to review a change.
 *
 * @param focus what the person who asked wants looked at first; may be empty
 */
public record Plan(RepositorySettings settings, Depth depth, String focus) {

  public Plan {
    focus = Wording.clip(Secrets.mask(focus.strip()), 8_000);
  }
}
