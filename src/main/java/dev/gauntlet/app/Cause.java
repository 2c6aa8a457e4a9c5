package dev.gauntlet.app;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * All that a request keeps of its event; the rest is asked of GitHub when its turn comes. It is
 * stored as JSON, so its names are a stored format.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Cause.Pushed.class, name = "pushed"),
  @JsonSubTypes.Type(value = Cause.Readied.class, name = "readied"),
  @JsonSubTypes.Type(value = Cause.Closed.class, name = "closed"),
  @JsonSubTypes.Type(value = Cause.AccessChanged.class, name = "access"),
  @JsonSubTypes.Type(value = Cause.Commanded.class, name = "commanded"),
  @JsonSubTypes.Type(value = Cause.Specified.class, name = "specified"),
  @JsonSubTypes.Type(value = Cause.Unsought.class, name = "unsought"),
  @JsonSubTypes.Type(value = Cause.CiChanged.class, name = "ci"),
  @JsonSubTypes.Type(value = Cause.Trial.class, name = "trial"),
  @JsonSubTypes.Type(value = Cause.LeftOpen.class, name = "left-open"),
  @JsonSubTypes.Type(value = Cause.Retry.class, name = "retry")
})
public sealed interface Cause {
  /** A new head or base: one review of it is enough. */
  record Pushed() implements Cause {}

  /** Reopened or marked ready: reviewed again, unless a review was under way. */
  record Readied() implements Cause {}

  record Closed() implements Cause {}

  /** The reviewed head has a specification to meet: one judgement of it is enough. */
  record Specified() implements Cause {}

  /** Whether it has one could not be found out, {@code failures} times in a row. */
  record Unsought(int failures) implements Cause {}

  /** The review with this key may have a check run that nobody is going to complete. */
  record LeftOpen(String review, String head) implements Cause {}

  /** CI has news of the head, or was out of reach {@code failures} times in a row. */
  record CiChanged(int failures) implements Cause {
    /** How long more news is gathered first. */
    Duration delay() {
      return Duration.ofSeconds(30L << failures);
    }
  }

  /** The installation lost or regained the repository. Only a deletion cannot have been undone. */
  record AccessChanged(boolean deleted) implements Cause {}

  /** {@code whileClosed} tells that the pull request was known to be closed when it was asked. */
  record Commanded(
      String sender, SlashCommand command, boolean whileClosed, @Nullable ReviewThread thread)
      implements Cause {}

  /** The admin wants an estimate for the trial's {@code run}, or the run itself. */
  record Trial(String run, boolean estimate) implements Cause {}

  /** The review with the key {@code review} lost an answer to an outage. */
  record Retry(String review, Wish wish, boolean whileClosed) implements Cause {}
}
