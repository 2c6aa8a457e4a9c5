package dev.gauntlet.report;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Result;

/** The result as its schema describes it, or a contract's result alone. */
final class JsonFormat implements Format {
  @Override
  public String file() {
    return "result.json";
  }

  @Override
  public String of(Result result) {
    return Json.of(result);
  }

  @Override
  public String of(Acceptance acceptance) {
    return Json.write(acceptance);
  }
}
