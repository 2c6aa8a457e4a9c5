package dev.gauntlet.review.evidence;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.FindingBuilder;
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
    return new FindingBuilder(id, source.word(), severity, title, body)
        .at(path, line, endLine)
        .quoting(quote, Finding.Side.HEAD)
        .because(reasoning, Finding.Trigger.CONSTRUCTED, 1)
        .fixedBy(recommendation, null)
        .build();
  }
}
