package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.report.ForecastMarkdown;
import dev.gauntlet.report.Format;
import dev.gauntlet.report.Formats;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a verb has to show, in each format that it has, and its exit status. */
record Outcome(Map<String, Document> documents, int status) {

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
    return new Outcome(documents(format -> format.of(result)), statusOf(result));
  }

  static Outcome of(Acceptance acceptance) {
    var status =
        switch (acceptance.status()) {
          case VERIFIED -> 0;
          case PARTIAL, EXHAUSTED -> 1;
          case BLOCKED -> Main.INCOMPLETE;
        };
    var documents = documents(format -> format.of(acceptance));
    documents.remove(Formats.PUBLIC);
    return new Outcome(documents, status);
  }

  static Outcome of(Forecast forecast) {
    return new Outcome(
        Map.of(
            Formats.MARKDOWN, new Document("plan.md", () -> ForecastMarkdown.of(forecast)),
            Formats.JSON, new Document("plan.json", () -> Json.write(forecast))),
        0);
  }

  /** Only a review has anything to keep from the public. */
  String as(String format) {
    return requireNonNull(documents.getOrDefault(format, documents.get(Formats.MARKDOWN)))
        .text()
        .get();
  }

  private static Map<String, Document> documents(Function<Format, String> text) {
    var documents = new HashMap<String, Document>();
    Formats.all()
        .forEach((name, format) ->
            documents.put(name, new Document(format.file(), () -> text.apply(format))));
    return documents;
  }
}
