package dev.gauntlet.bench;

import dev.gauntlet.process.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;

/** A line for sh that has run under GNU time, which gives the largest process's resident size. */
record Script(int status, String output, Cost cost) {
  static Script run(String line, Path folder, Map<String, String> variables)
      throws IOException, TimeoutException {
    var output =
        new Command(
                List.of("/usr/bin/time", "-qf", "%e %M", "sh", "-c", "exec 2>&1; " + line),
                folder,
                variables)
            .run(Duration.ofMinutes(10), 100_000_000);
    var figures = output.errors().strip().split(" ", -1);
    return new Script(
        output.status(),
        output.text(),
        new Cost(
            Double.parseDouble(figures[0]),
            Long.parseLong(figures[1]) * 1024 / 1_000_000,
            output.status() == 0 ? "" : " (exit " + output.status() + ")"));
  }
}
