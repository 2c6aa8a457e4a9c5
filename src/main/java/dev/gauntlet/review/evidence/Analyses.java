package dev.gauntlet.review.evidence;

import dev.gauntlet.checks.reports.Alerts;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.SourcePaths;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.secrets.Secrets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SARIF as one check a tool. What it says of lines that the change did not add is only counted. */
final class Analyses {
  private static final int MOST_TOOLS = 20;

  private final Change change;
  private final Map<String, ChangedFile> files;
  private final Map<String, Tally> tools = new TreeMap<>();
  private @Nullable SourcePaths sources;

  private static final class Tally {
    final Set<String> added = new LinkedHashSet<>();
    boolean serious;
    int others;
  }

  Analyses(Change change, List<ChangedFile> files) {
    this.change = change;
    this.files =
        files.stream()
            .collect(Collectors.toMap(ChangedFile::path, file -> file, (first, _) -> first));
  }

  void offer(ReportFile report) {
    for (var run : Alerts.in(report).stream().limit(MOST_TOOLS).toList()) {
      if (sources == null) {
        sources = new SourcePaths(change.repository().paths(change.head()));
      }
      var meant =
          sources.resolve(
              run.alerts().stream().map(Alerts.Alert::path).distinct().toList(), report.name());
      var tally =
          tools.computeIfAbsent(Wording.clip(Secrets.mask(run.tool()), 100), _ -> new Tally());
      for (var alert : run.alerts()) {
        var paths = meant.getOrDefault(alert.path(), List.of());
        if (paths.size() == 1 && isAdded(paths.getFirst(), alert.line())) {
          tally.added.add(
              "%s:%d %s".formatted(paths.getFirst(), alert.line(), alert.rule()).strip());
          tally.serious |= !alert.isNote();
        } else {
          tally.others++;
        }
      }
    }
  }

  Stream<Check> checks() {
    return tools.entrySet().stream()
        .limit(MOST_TOOLS)
        .map(tool -> {
          var tally = tool.getValue();
          return new Check(
              tool.getKey() + " (SARIF)",
              tally.serious ? Check.Outcome.FAIL : Check.Outcome.PASS,
              Check.Source.OBSERVED,
              Secrets.mask(
                  "%s on added lines%s; %d elsewhere."
                      .formatted(
                          Wording.count(tally.added.size(), "result"),
                          tally.added.isEmpty() ? "" : " (" + Wording.some(tally.added, 5) + ")",
                          tally.others)));
        });
  }

  private boolean isAdded(String path, int line) {
    var file = files.get(path);
    return file != null
        && file.edits().stream().anyMatch(edit -> edit.newLine() <= line && line < edit.newEnd());
  }
}
