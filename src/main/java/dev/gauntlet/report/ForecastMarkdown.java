package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;

import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Scope;
import java.util.List;
import java.util.stream.Stream;

/** What {@code --plan} prints. */
public final class ForecastMarkdown {
  private ForecastMarkdown() {}

  public static String of(Forecast forecast) {
    var text = Untrusted.whole();
    var reviewers =
        forecast.reviewers().stream()
            .map(reviewer ->
                "%s on %s%s, %s: %s"
                    .formatted(
                        text.code(reviewer.persona()),
                        reviewer.route() == null ? "no model" : text.code(reviewer.route()),
                        reviewer.alternate() == null
                            ? ""
                            : " (alternate " + text.code(reviewer.alternate()) + ")",
                        count(reviewer.files(), "file"),
                        text.sentence(reviewer.reason())));
    return "# Plan: %s, about %s in\n\nNo model was called. Follow-up questions and verification come on top.\n"
            .formatted(
                count(forecast.calls(), "model call"), count(forecast.inputTokens(), "token"))
        + section("Reviewers", reviewers)
        + files("Will review", forecast.filesIncluded(), text)
        + files("Will spot-check", forecast.spotCheck().files(), text)
        + files("Will not review", forecast.filesExcluded(), text);
  }

  private static String files(String title, List<Scope.Entry> files, Untrusted text) {
    return section(
        title,
        files.stream()
            .map(file ->
                text.code(file.path())
                    + (file.note() == null ? "" : ": " + text.line(file.note()))));
  }

  private static String section(String title, Stream<String> lines) {
    var items = lines.map(line -> "- " + line + "\n").toList();
    return items.isEmpty()
        ? ""
        : "\n## %s (%d)\n\n%s".formatted(title, items.size(), String.join("", items));
  }
}
