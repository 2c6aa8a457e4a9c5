package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class HeapTrimmerTest {
  @Test
  void collectsOnlyWhenTheOldGenerationHasOutgrownWhatWasLive() {
    var megabytes = new AtomicLong();
    var collectedAt = new ArrayList<Long>();
    var trimmer =
        new HeapTrimmer(
            () -> megabytes.get() << 20,
            () -> collectedAt.add(megabytes.getAndUpdate(used -> Math.min(used, 100))));

    for (var step = 0; step < 45; step++) {
      megabytes.addAndGet(10);
      trimmer.trimIfDue();
    }

    assertThat(collectedAt).containsExactly(50L, 150L, 250L, 250L);
  }
}
