package dev.gauntlet.checks.coverage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.result.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The JSON of coverage.py, Istanbul and SimpleCov. */
final class JsonFormats {
  /** As in {@code [:then, 1, 3, 4, 4, 26]}: a kind, an id, then the first line. */
  private static final Pattern RUBY_PLACE = Pattern.compile("\\[:[^,]+,\\s*\\d+,\\s*(\\d+)");

  private static final Pattern NOCOV = Pattern.compile("^\\s*#\\s*:nocov:");

  private JsonFormats() {}

  static boolean coveragePy(ReportFile report, Format.Records records) {
    var files = having("executed_lines", report.json().path("files"));
    files.forEach((path, json) -> {
      var file = records.open(path);
      json.path("executed_lines").forEach(line -> file.line(line.asInt(), true));
      json.path("missing_lines").forEach(line -> file.line(line.asInt(), false));
      json.path("excluded_lines").forEach(line -> file.exclude(line.asInt()));
      json.path("executed_branches")
          .forEach(arc -> file.branch(arc.path(0).asInt(), arc.path(1).asText(), true));
      json.path("missing_branches")
          .forEach(arc -> file.branch(arc.path(0).asInt(), arc.path(1).asText(), false));
    });
    return !files.isEmpty();
  }

  /** A line ran if any statement that starts on it did. Jest's own JSON holds such a map too. */
  static boolean istanbul(ReportFile report, Format.Records records) {
    var root = report.json();
    var files = having("statementMap", root.has("coverageMap") ? root.path("coverageMap") : root);
    files.forEach((path, json) -> {
      var file = records.open(path);
      json.path("statementMap")
          .forEachEntry((id, place) ->
              file.line(place.at("/start/line").asInt(), json.path("s").path(id).asDouble() > 0));
      json.path("branchMap")
          .forEachEntry((id, branch) -> {
            var start = branch.at("/loc/start");
            var ways = json.path("b").path(id);
            for (var way = 0; way < ways.size(); way++) {
              file.branch(
                  start.path("line").asInt(branch.path("line").asInt()),
                  "%d %s %d"
                      .formatted(
                          start.path("column").asInt(),
                          Wording.clip(branch.path("type").asText(), 20),
                          way),
                  ways.path(way).asDouble() > 0);
            }
          });
    });
    return !files.isEmpty();
  }

  /** Both {@code coverage.json} and the raw {@code .resultset.json}, with its run per process. */
  static boolean simpleCov(ReportFile report, Format.Records records) {
    var root = report.json();
    var runs =
        root.at("/meta/simplecov_version").isTextual()
            ? List.of(root)
            : root.valueStream()
                .filter(run -> run.path("coverage").isObject() && run.has("timestamp"))
                .toList();
    runs.forEach(run ->
        run.path("coverage").forEachEntry((path, json) -> rubyFile(json, records.open(path))));
    return !runs.isEmpty();
  }

  private static void rubyFile(JsonNode json, Hits file) {
    var lines = json.isArray() ? json : json.path("lines");
    for (var i = 0; i < lines.size(); i++) {
      if (lines.path(i).isNumber()) {
        file.line(i + 1, lines.path(i).asDouble() > 0);
      }
    }
    var branches = json.path("branches");
    branches.forEachEntry((condition, ways) ->
        RUBY_PLACE
            .matcher(condition)
            .results()
            .limit(1)
            .forEach(place ->
                ways.forEachEntry((way, hits) ->
                    file.branch(Integer.parseInt(place.group(1)), way, hits.asDouble() > 0))));
    branches
        .valueStream()
        .filter(way -> way.path("coverage").isNumber())
        .forEach(way ->
            file.branch(
                way.path("start_line").asInt(),
                way.path("type").asText() + way.path("end_line").asInt(),
                way.path("coverage").asDouble() > 0));
  }

  /** SimpleCov's raw results count the lines between two such comments like any others. */
  static void excludeNocov(List<String> source, Hits file) {
    var inside = false;
    for (var i = 0; i < source.size(); i++) {
      inside ^= NOCOV.matcher(source.get(i)).find();
      if (inside) {
        file.exclude(i + 1);
      }
    }
  }

  private static Map<String, JsonNode> having(String field, JsonNode files) {
    var found = new LinkedHashMap<String, JsonNode>();
    files
        .propertyStream()
        .filter(file -> file.getValue().has(field))
        .forEach(file -> found.put(file.getKey(), file.getValue()));
    return found;
  }
}
