package dev.gauntlet.checks.coverage;

import static java.lang.Integer.parseInt;

import dev.gauntlet.checks.reports.ReportFile;
import java.util.HashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** LCOV's tracefiles and Go's profiles. */
final class TextFormats {
  private static final Pattern GO_MODE = Pattern.compile("mode: (set|count|atomic)");
  private static final Pattern GO_BLOCK =
      Pattern.compile("(.+):((\\d+)\\.\\d+,(\\d+)\\.\\d+) (\\d+) (\\d+)");

  private TextFormats() {}

  static boolean lcov(ReportFile report, Format.Records records) {
    if (!report.startsWith("TN:") && !report.startsWith("SF:")) {
      return false;
    }
    Hits file = null;
    for (var lines = report.lines().iterator(); lines.hasNext(); ) {
      var line = lines.next();
      var value = line.substring(line.indexOf(':') + 1);
      if (line.startsWith("SF:")) {
        file = records.open(value);
      } else if (file != null && line.startsWith("DA:")) {
        var fields = value.split(",", 3);
        file.line(parseInt(fields[0]), isPositive(fields[1]));
      } else if (file != null && line.startsWith("BRDA:")) {
        // The branch's name in the middle may hold commas.
        var first = value.indexOf(',');
        var last = value.lastIndexOf(',');
        file.branch(
            parseInt(value.substring(0, first)),
            value.substring(first, last),
            isPositive(value.substring(last + 1)));
      }
    }
    return true;
  }

  static boolean go(ReportFile report, Format.Records records) {
    if (!report.startsWith("mode: ")
        || report.lines().limit(1).noneMatch(GO_MODE.asMatchPredicate())) {
      return false;
    }
    var files = new HashMap<String, Hits>();
    // Profiles are often joined with cat, which repeats the mode.
    report
        .lines()
        .filter(line -> !line.isEmpty() && !GO_MODE.matcher(line).matches())
        .forEach(line -> {
          var block = GO_BLOCK.matcher(line);
          if (!block.matches()) {
            throw new IllegalArgumentException(line);
          }
          var file = files.computeIfAbsent(block.group(1), records::open);
          if (isPositive(block.group(5))) {
            var ran = isPositive(block.group(6));
            var first = parseInt(block.group(3));
            IntStream.rangeClosed(first, parseInt(block.group(4)))
                .forEach(number -> file.line(number, ran));
            file.branch(first, block.group(2), ran);
          }
        });
    return true;
  }

  /** Counts outgrow every integer, and LCOV writes a dash for a branch that was never reached. */
  static boolean isPositive(String count) {
    return !count.equals("-") && Double.parseDouble(count) > 0;
  }
}
