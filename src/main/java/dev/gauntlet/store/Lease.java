package dev.gauntlet.store;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * A running job's right to write. It passes to every thread that the job starts, and is confirmed
 * before each use of the database and each write to GitHub. So a node that was paused or cut off
 * stops before its successor begins.
 */
public final class Lease {
  private static final InheritableThreadLocal<Lease> CURRENT = new InheritableThreadLocal<>();

  private final BooleanSupplier holds;
  private volatile boolean lost;

  Lease(BooleanSupplier holds) {
    this.holds = holds;
  }

  /** Throws {@link CancellationException} on a thread of a job that this node has lost. */
  public static void confirm() {
    var lease = CURRENT.get();
    if (lease != null && (lease.lost || !lease.holds.getAsBoolean())) {
      lease.lost = true;
      throw new CancellationException("this node missed the job's heartbeats");
    }
  }

  void run(Runnable work) {
    CURRENT.set(this);
    try {
      work.run();
    } finally {
      CURRENT.remove();
    }
  }
}
