package dev.gauntlet.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a review would read, with whom and at what cost, worked out without a model. */
public record Forecast(
    String base,
    String head,
    List<Reviewer> reviewers,
    List<Scope.Entry> filesIncluded,
    List<Scope.Entry> filesExcluded,
    Scope.SpotCheck spotCheck,
    int calls,
    long inputTokens) {

  /** A seat on the panel; {@code route} is absent where no model is set. */
  public record Reviewer(
      String persona,
      @Nullable String route,
      @Nullable String alternate,
      String reason,
      int files) {}
}
