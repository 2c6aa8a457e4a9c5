package dev.gauntlet.cli;

import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;

/**
 * Has old garbage collected whenever it outweighs what is live. Left alone, the serial collector
 * first grows the heap to its maximum, which is a quarter of the machine.
 */
final class HeapTrimmer {
  private static final long SLACK_BYTES = 48 << 20;

  private final LongSupplier oldBytes;
  private final Runnable collector;
  private long liveBytes;

  HeapTrimmer(LongSupplier oldBytes, Runnable collector) {
    this.oldBytes = oldBytes;
    this.collector = collector;
  }

  /** Does nothing under another collector. */
  static HeapTrimmer ofThisProcess() {
    var old =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Tenured Gen"))
            .toList();
    return new HeapTrimmer(
        () -> old.stream().mapToLong(pool -> pool.getUsage().getUsed()).sum(), System::gc);
  }

  void trimIfDue() {
    if (oldBytes.getAsLong() > 2 * liveBytes + SLACK_BYTES) {
      collector.run();
      liveBytes = oldBytes.getAsLong();
    }
  }
}
