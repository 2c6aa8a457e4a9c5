package dev.gauntlet.review.anchor;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.secrets.Secrets;
import org.jspecify.annotations.Nullable;

/** A finding as a model states it, before Gauntlet has looked for its code. */
public record Claim(
    @Nullable String reasoning,
    String path,
    @Nullable Integer line,
    String quote,
    String title,
    String body,
    @Nullable String recommendation,
    @Nullable String suggestion,
    Severity severity,
    double confidence,
    Finding.@Nullable Trigger trigger,
    Finding.@Nullable Surface surface,
    @Nullable Boolean security) {

  private static final double LEAST_CONFIDENCE = 0.5;

  /** A model can repeat or make up a secret, and claims are stored. */
  public Claim {
    reasoning = safe(reasoning);
    path = Secrets.mask(path);
    quote = Secrets.mask(quote);
    title = safe(title);
    body = safe(body);
    recommendation = safe(recommendation);
    suggestion =
        suggestion == null || suggestion.isBlank()
            ? null
            : Secrets.mask(suggestion.stripTrailing());
  }

  public Claim movedBy(int lines) {
    return new Claim(
        reasoning,
        path,
        line == null ? null : line + lines,
        quote,
        title,
        body,
        recommendation,
        suggestion,
        severity,
        confidence,
        trigger,
        surface,
        security);
  }

  private static String safe(@Nullable String text) {
    return text == null ? "" : Secrets.mask(text.strip());
  }

  /** Only Gauntlet's own run earns "reproduced". */
  Finding.Trigger earnedTrigger() {
    return trigger == Finding.Trigger.INFERRED
        ? Finding.Trigger.INFERRED
        : Finding.Trigger.CONSTRUCTED;
  }

  Severity earnedSeverity() {
    return trigger == Finding.Trigger.INFERRED ? severity.atMost(Severity.P2) : severity;
  }

  boolean isConfident() {
    return confidence >= LEAST_CONFIDENCE;
  }

  /** Whether the verdict turns on finding its code among the changed lines. */
  boolean wouldBlock() {
    return isConfident() && earnedSeverity().blocks() && surface != Finding.Surface.ADJACENT;
  }
}
