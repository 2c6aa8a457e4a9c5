package dev.gauntlet.review.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Fills one container after another, keeping the order of the items. */
public final class Packing {
  private Packing() {}

  /** An item heavier than {@code mostWeight} is alone in its group. */
  public static <T> List<List<T>> inOrder(
      List<T> items, ToLongFunction<T> weight, long mostWeight, int mostItems) {
    var groups = new ArrayList<List<T>>();
    var load = 0L;
    for (var item : items) {
      var own = weight.applyAsLong(item);
      if (groups.isEmpty() || load + own > mostWeight || groups.getLast().size() == mostItems) {
        groups.add(new ArrayList<>());
        load = 0;
      }
      groups.getLast().add(item);
      load += own;
    }
    return groups;
  }
}
