package dev.gauntlet.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the review set out to read, what it left out, and who read it. */
public record Scope(
    String claim,
    String methodology,
    List<Agent> agents,
    List<Entry> filesIncluded,
    List<Entry> filesExcluded,
    SpotCheck spotCheck) {

  /** The persona of the one reviewer of a challenge. */
  public static final String CHALLENGER = "challenger";

  public record Entry(String path, @Nullable String note) {}

  public record SpotCheck(List<Entry> files, String sampling) {}

  /**
   * One reviewer.
   *
   * @param seat the route that was planned for it
   * @param executionPath the models that it was really put to
   * @param scope why it sits on the panel, and for how many files
   * @param note the cause, where the status is not {@code ok}
   */
  public record Agent(
      String persona,
      String seat,
      String executionPath,
      Status status,
      String scope,
      @Nullable String note) {}

  public enum Status implements Worded {
    OK,
    DEGRADED_TO_FALLBACK,
    FAILED
  }

  public static Scope unknown() {
    return new Scope(
        "The change was not read.",
        "No reviewer was asked.",
        List.of(),
        List.of(),
        List.of(),
        new SpotCheck(List.of(), "none"));
  }
}
