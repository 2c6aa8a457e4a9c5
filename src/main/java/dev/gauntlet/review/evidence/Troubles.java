package dev.gauntlet.review.evidence;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Wording;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All of CI that could not be read or used. It is disclosed, and fails no review. */
final class Troubles {
  private static final int MOST_SHOWN = 8;

  private final Set<String> notes = new LinkedHashSet<>();
  private boolean failed;
  private boolean mayPass;

  <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Ci.Failure e) {
      add(e);
      return Optional.empty();
    }
  }

  void add(Ci.Failure failure) {
    failed = true;
    mayPass |= failure.mayPass();
    note(String.valueOf(failure.getMessage()));
  }

  void note(String note) {
    notes.add(note);
  }

  /** Whether something was out of reach, so that what is not seen may still be there. */
  boolean failed() {
    return failed;
  }

  boolean mayPass() {
    return mayPass;
  }

  Stream<Check> checks() {
    var more = notes.size() - MOST_SHOWN;
    return Stream.concat(
            notes.stream().limit(MOST_SHOWN),
            more > 0 ? Stream.of(Wording.count(more, "more problem") + ".") : Stream.empty())
        .map(note -> new Check("reading CI", Check.Outcome.SKIPPED, Check.Source.OBSERVED, note));
  }
}
