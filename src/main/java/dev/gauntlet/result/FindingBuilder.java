package dev.gauntlet.result;

import org.jspecify.annotations.Nullable;

/**
 * A finding while it is put together or changed. It starts new, certain, unfolded and with no
 * place.
 */
public final class FindingBuilder {
  String findingId;
  @Nullable String path;
  @Nullable Integer line;
  @Nullable Integer endLine;
  Finding.Side side = Finding.Side.HEAD;
  Severity severity;
  double confidence = 1;
  final String title;
  String body;
  final String agent;
  String reasoning = "";
  @Nullable String quote;
  String recommendation = "";
  @Nullable String suggestion;
  @Nullable String patch;
  Finding.Trigger trigger = Finding.Trigger.CONSTRUCTED;
  Finding.Surface surface = Finding.Surface.IN;
  boolean security;
  Finding.State state = Finding.State.NEW;
  @Nullable String stateNote;
  @Nullable String declinedBy;
  Finding.Verification verification = Finding.Verification.NOT_NEEDED;
  boolean folded;
  @Nullable Reproduction reproduction;

  public FindingBuilder(String id, String agent, Severity severity, String title, String body) {
    this.findingId = id;
    this.agent = agent;
    this.severity = severity;
    this.title = title;
    this.body = body;
  }

  FindingBuilder(Finding from) {
    this(from.findingId(), from.agent(), from.severity(), from.title(), from.body());
    at(from.path(), from.line(), from.endLine()).quoting(from.quote(), from.side());
    because(from.reasoning(), from.trigger(), from.confidence())
        .fixedBy(from.recommendation(), from.suggestion());
    concerning(from.surface(), from.security());
    patch = from.patch();
    state = from.state();
    stateNote = from.stateNote();
    declinedBy = from.declinedBy();
    verification = from.verification();
    folded = from.folded();
    reproduction = from.reproduction();
  }

  public FindingBuilder at(
      @Nullable String path, @Nullable Integer line, @Nullable Integer endLine) {
    this.path = path;
    this.line = line;
    this.endLine = endLine;
    return this;
  }

  public FindingBuilder quoting(@Nullable String quote, Finding.Side side) {
    this.quote = quote == null || quote.isEmpty() ? null : quote;
    this.side = side;
    return this;
  }

  public FindingBuilder because(String reasoning, Finding.Trigger trigger, double confidence) {
    this.reasoning = reasoning;
    this.trigger = trigger;
    this.confidence = confidence;
    return this;
  }

  public FindingBuilder fixedBy(String recommendation, @Nullable String suggestion) {
    this.recommendation = recommendation;
    this.suggestion = suggestion;
    return this;
  }

  public FindingBuilder concerning(Finding.Surface surface, boolean security) {
    this.surface = surface;
    this.security = security;
    return this;
  }

  public Finding build() {
    return new Finding(
        findingId,
        path,
        line,
        endLine,
        side,
        severity,
        confidence,
        title,
        body,
        agent,
        reasoning,
        quote,
        recommendation,
        suggestion,
        patch,
        trigger,
        surface,
        security,
        state,
        stateNote,
        declinedBy,
        verification,
        folded,
        reproduction);
  }
}
