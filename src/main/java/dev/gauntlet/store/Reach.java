package dev.gauntlet.store;

import java.util.Set;
import java.util.stream.Collectors;

/** The repositories that a query may tell of. */
public sealed interface Reach {
  record All() implements Reach {}

  record Only(Set<Long> repositoryIds) implements Reach {}

  default Reach narrowedTo(long repositoryId) {
    return new Only(
        this instanceof Only(var ids) && !ids.contains(repositoryId)
            ? Set.of()
            : Set.of(repositoryId));
  }

  /**
   * Numbers cannot break out of a query, and there may be more of them than it takes parameters.
   */
  static String condition(Reach reach, String column) {
    return switch (reach) {
      case All() -> "1 = 1";
      case Only(var ids) when ids.isEmpty() -> "1 = 0";
      case Only(var ids) ->
          ids.stream()
              .map(String::valueOf)
              .collect(Collectors.joining(", ", column + " in (", ")"));
    };
  }
}
