package dev.gauntlet.acceptance.contract;

import java.util.List;

/**
 * The bar that a candidate is held against, fixed before it was made.
 *
 * @param work in an order in which each item follows those that it builds on
 */
public record Contract(List<Criterion> criteria, PathSet protectedPaths, List<WorkItem> work) {
  /** The id under which a change to a protected path is reported. */
  public static final String PROTECTED = "protected-paths";

  /** With all of it as one item of work, which has this {@code outcome}. */
  static Contract of(String outcome, List<Criterion> criteria, PathSet protectedPaths) {
    return new Contract(
        criteria,
        protectedPaths,
        List.of(new WorkItem("W1", outcome, criteria, PathSet.ALL, PathSet.NONE, List.of())));
  }

  public Contract protecting(PathSet more) {
    return new Contract(criteria, protectedPaths.with(more), work);
  }
}
