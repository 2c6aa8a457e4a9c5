package dev.gauntlet.review.evidence;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import org.jspecify.annotations.Nullable;

/** A finding that a report states, with no model's judgement in it. */
record Fact(
    Check.Source source,
    Severity severity,
    String title,
    String body,
    String reasoning,
    String recommendation) {

  Finding nowhere(String id) {
    return finding(id, null, null, null, null);
  }

  Finding finding(
      String id,
      @Nullable String path,
      @Nullable Integer line,
      @Nullable Integer endLine,
      @Nullable String quote) {
    return new Finding(
        id,
        path,
        line,
        endLine,
        Finding.Side.HEAD,
        severity,
        1,
        title,
        body,
        source.word(),
        reasoning,
        quote,
        recommendation,
        null,
        null,
        Finding.Trigger.CONSTRUCTED,
        Finding.Surface.IN,
        false,
        Finding.State.NEW,
        null,
        null,
        Finding.Verification.NOT_NEEDED,
        false);
  }
}
