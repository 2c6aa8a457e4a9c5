package dev.gauntlet.checks.reports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.result.Wording;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;

/** What one analysis tool reported in SARIF, without what is suppressed there. */
public record Alerts(String tool, List<Alert> alerts) {

  /** {@code path} is as the tool wrote it, and empty where it gave no place. */
  public record Alert(String path, int line, String rule, boolean isNote) {}

  /** Empty where the file is no SARIF. */
  public static List<Alerts> in(ReportFile report) {
    return report
        .json()
        .path("runs")
        .valueStream()
        .filter(run -> run.at("/tool/driver/name").isTextual() && run.path("results").isArray())
        .map(run ->
            new Alerts(
                run.at("/tool/driver/name").asText(),
                run.path("results")
                    .valueStream()
                    .filter(Alerts::stands)
                    .map(Alerts::alert)
                    .toList()))
        .toList();
  }

  private static boolean stands(JsonNode result) {
    return result.path("kind").asText("fail").equals("fail")
        && result
            .path("suppressions")
            .valueStream()
            .noneMatch(it -> it.path("status").asText("accepted").equals("accepted"));
  }

  private static Alert alert(JsonNode result) {
    var place = result.at("/locations/0/physicalLocation");
    return new Alert(
        decoded(place.at("/artifactLocation/uri").asText()),
        place.at("/region/startLine").asInt(),
        Wording.clip(result.path("ruleId").asText(), 100),
        List.of("note", "none").contains(result.path("level").asText()));
  }

  private static String decoded(String uri) {
    try {
      return requireNonNullElse(new URI(uri).getPath(), uri);
    } catch (URISyntaxException _) {
      // Some tools write a plain path.
      return uri;
    }
  }
}
