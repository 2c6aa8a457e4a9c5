package dev.gauntlet.fake.github;

import java.util.concurrent.atomic.AtomicLong;

/** Numeric ids, unique in the JVM and beyond 32 bits, as GitHub's are. */
final class Ids {
  private static final AtomicLong LAST = new AtomicLong(5_000_000_000L);

  private Ids() {}

  static long next() {
    return LAST.incrementAndGet();
  }
}
