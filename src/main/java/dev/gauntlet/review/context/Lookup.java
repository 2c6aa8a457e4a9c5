package dev.gauntlet.review.context;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Worded;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import org.jspecify.annotations.Nullable;

/**
 * Something that a reviewer asks to see.
 *
 * @param about the changed file whose review waits for it
 */
public record Lookup(
    Kind kind,
    @Nullable String query,
    @Nullable String path,
    @Nullable Integer line,
    @Nullable Integer endLine,
    @Nullable String about) {

  public enum Kind implements Worded {
    READ,
    SEARCH,
    DEFINITION,
    REFERENCES
  }

  /** In a few words, for a prompt or a coverage row. */
  public String describe() {
    var subject = requireNonNullElse(kind == Kind.READ ? path : query, "");
    return kind.word() + " " + Wording.clip(Secrets.mask(subject), 120).replace('\n', ' ');
  }
}
