package dev.gauntlet.secrets;

import java.util.List;

/** A text with markers in place of its secrets, and those secrets in order of appearance. */
public record Masked(String text, List<Secret> secrets) {
  public Masked {
    secrets = List.copyOf(secrets);
  }
}
