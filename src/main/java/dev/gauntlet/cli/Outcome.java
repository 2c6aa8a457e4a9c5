package dev.gauntlet.cli;

import dev.gauntlet.report.ForecastMarkdown;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Markdown;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;

/** What a verb has to show, in each format, with its names under --out and its exit status. */
record Outcome(String jsonName, String json, String markdownName, String markdown, int status) {

  static Outcome of(Result result) {
    var status =
        switch (result.verdict()) {
          case APPROVE -> 0;
          case REQUEST_CHANGES -> 1;
          case INCOMPLETE -> Main.INCOMPLETE;
        };
    return new Outcome("result.json", Json.of(result), "report.md", Markdown.of(result), status);
  }

  static Outcome of(Forecast forecast) {
    return new Outcome("plan.json", Json.of(forecast), "plan.md", ForecastMarkdown.of(forecast), 0);
  }
}
