package dev.gauntlet.app;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.GitException;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.review.audit.AuditException;
import dev.gauntlet.store.Database;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what goes wrong in a review into a cause that people can read. */
final class Faults {
  private static final Logger log = LoggerFactory.getLogger(Faults.class);

  private Faults() {}

  /**
   * The outcome of {@code work}, or else what {@code failed} makes of the cause. A damaged mirror
   * and a database in trouble are thrown on, as another try can mend them.
   */
  static <T> T guarded(Turn turn, Supplier<T> work, Function<String, T> failed) {
    try {
      return work.get();
    } catch (AuditException | GitException | TooLargeException | CancellationException e) {
      if (e instanceof GitException
          && turn.preparation() instanceof Preparation.Ready ready
          && ready.fetched().mirrorWasDamaged()) {
        throw e;
      }
      return failed.apply(requireNonNull(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
      if (Database.isUnavailable(e)) {
        throw e;
      }
      if (!Thread.currentThread().isInterrupted()) {
        log.error("{} met a fault in Gauntlet", turn.address(), e);
      }
      return failed.apply(own(e) + ".");
    }
  }

  /** The fault's own message is kept from the check run. */
  static String own(Throwable fault) {
    return "Gauntlet itself failed (%s); the server's log has the details"
        .formatted(fault.getClass().getSimpleName());
  }
}
