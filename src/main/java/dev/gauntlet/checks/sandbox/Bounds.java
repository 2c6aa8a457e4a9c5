package dev.gauntlet.checks.sandbox;

import dev.gauntlet.settings.OperatorSettings;
import java.time.Duration;

/** What one command may take, with all that it starts. Threads count as processes. */
record Bounds(Duration time, long memoryBytes, int processes, long outputBytes) {

  static Bounds of(OperatorSettings settings) {
    var runner = settings.runner();
    return new Bounds(
        settings.limits().checkTime(), runner.memoryBytes(), runner.processes(), 100_000_000);
  }
}
