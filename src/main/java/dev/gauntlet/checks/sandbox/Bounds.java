package dev.gauntlet.checks.sandbox;

import dev.gauntlet.settings.OperatorSettings;
import java.time.Duration;

/** What one command may take, with all that it starts. Threads count as processes. */
public record Bounds(Duration time, long memoryBytes, int processes, long outputBytes) {

  static Bounds of(OperatorSettings settings) {
    var runner = settings.runner();
    return new Bounds(
        settings.limits().checkTime(), runner.memoryBytes(), runner.processes(), 100_000_000);
  }

  public Bounds within(Duration otherTime) {
    return new Bounds(otherTime, memoryBytes, processes, outputBytes);
  }
}
