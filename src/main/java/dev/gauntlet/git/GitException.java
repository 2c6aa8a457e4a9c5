package dev.gauntlet.git;

import dev.gauntlet.secrets.Secrets;

/** Git could not do what was asked. The message is masked, and fit to show. */
public final class GitException extends RuntimeException {
  public GitException(String message) {
    super(Secrets.mask(message));
  }
}
