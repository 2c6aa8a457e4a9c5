package dev.gauntlet.checks.sandbox;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.regex.Pattern;

/** What some processes hold now, as Linux tells it. Elsewhere it is nothing. */
record Load(long memoryBytes, long threads) {
  private static final Pattern FIELD =
      Pattern.compile("(?m)^(RssAnon|RssShmem|VmSwap|Threads):\\s+(\\d+)");

  static Load of(Collection<ProcessHandle> processes) {
    var kilobytes = 0L;
    var threads = 0L;
    for (var process : processes) {
      for (var field : FIELD.matcher(status(process)).results().toList()) {
        var number = Long.parseLong(field.group(2));
        if (field.group(1).equals("Threads")) {
          threads += number;
        } else {
          kilobytes += number;
        }
      }
    }
    return new Load(kilobytes * 1024, threads);
  }

  private static String status(ProcessHandle process) {
    try {
      return Files.readString(
          Path.of("/proc/" + process.pid() + "/status"), StandardCharsets.ISO_8859_1);
    } catch (IOException _) {
      return "";
    }
  }
}
