package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.report.AcceptanceMarkdown;
import dev.gauntlet.report.ForecastMarkdown;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Markdown;
import dev.gauntlet.report.Sarif;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;
import java.util.Map;

/** What a verb has to show, in each format that it has, and its exit status. */
record Outcome(Map<Format, Document> documents, int status) {

  /** {@code name} is its file's under --out. */
  record Document(String name, String text) {}

  static int statusOf(Result result) {
    return switch (result.verdict()) {
      case APPROVE -> 0;
      case REQUEST_CHANGES -> 1;
      case INCOMPLETE -> Main.INCOMPLETE;
    };
  }

  static Outcome of(Result result) {
    return of(Markdown.of(result), Json.of(result), Sarif.of(result), statusOf(result));
  }

  static Outcome of(Acceptance acceptance) {
    var status =
        switch (acceptance.status()) {
          case VERIFIED -> 0;
          case PARTIAL, EXHAUSTED -> 1;
          case BLOCKED -> Main.INCOMPLETE;
        };
    return of(AcceptanceMarkdown.of(acceptance), Json.of(acceptance), Sarif.of(acceptance), status);
  }

  private static Outcome of(String markdown, String json, String sarif, int status) {
    return new Outcome(
        Map.of(
            Format.MARKDOWN,
            new Document("report.md", markdown),
            Format.JSON,
            new Document("result.json", json),
            Format.SARIF,
            new Document("result.sarif", sarif)),
        status);
  }

  static Outcome of(Forecast forecast) {
    return new Outcome(
        Map.of(
            Format.MARKDOWN, new Document("plan.md", ForecastMarkdown.of(forecast)),
            Format.JSON, new Document("plan.json", Json.of(forecast))),
        0);
  }

  String as(Format format) {
    return requireNonNull(documents.get(format)).text();
  }
}
