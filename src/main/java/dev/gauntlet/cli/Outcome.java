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
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;

/** What a verb has to show, in each format that it has, and its exit status. */
record Outcome(Map<Format, Document> documents, int status) {

  /** {@code name} is its file's under --out. */
  record Document(String name, Supplier<String> text) {}

  static int statusOf(Result result) {
    return switch (result.verdict()) {
      case APPROVE -> 0;
      case REQUEST_CHANGES -> 1;
      case INCOMPLETE -> Main.INCOMPLETE;
    };
  }

  static Outcome of(Result result) {
    var documents =
        documents(() -> Markdown.of(result), () -> Json.of(result), () -> Sarif.of(result));
    documents.put(Format.PUBLIC, new Document("public.md", () -> Markdown.forThePublic(result)));
    return new Outcome(documents, statusOf(result));
  }

  static Outcome of(Acceptance acceptance) {
    var status =
        switch (acceptance.status()) {
          case VERIFIED -> 0;
          case PARTIAL, EXHAUSTED -> 1;
          case BLOCKED -> Main.INCOMPLETE;
        };
    return new Outcome(
        documents(
            () -> AcceptanceMarkdown.of(acceptance),
            () -> Json.of(acceptance),
            () -> Sarif.of(acceptance)),
        status);
  }

  static Outcome of(Forecast forecast) {
    return new Outcome(
        Map.of(
            Format.MARKDOWN,
            new Document("plan.md", () -> ForecastMarkdown.of(forecast)),
            Format.JSON,
            new Document("plan.json", () -> Json.of(forecast))),
        0);
  }

  /** Only a review has anything to keep from the public. */
  String as(Format format) {
    return requireNonNull(documents.getOrDefault(format, documents.get(Format.MARKDOWN)))
        .text()
        .get();
  }

  private static Map<Format, Document> documents(
      Supplier<String> markdown, Supplier<String> json, Supplier<String> sarif) {
    return new EnumMap<>(
        Map.of(
            Format.MARKDOWN,
            new Document("report.md", markdown),
            Format.JSON,
            new Document("result.json", json),
            Format.SARIF,
            new Document("result.sarif", sarif)));
  }
}
