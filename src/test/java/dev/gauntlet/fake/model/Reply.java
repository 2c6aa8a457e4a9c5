package dev.gauntlet.fake.model;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the fake model does with a call. Immutable. */
public final class Reply {
  enum Kind {
    FINISHED,
    REFUSAL,
    CUT_OFF,
    BROKEN_OFF,
    RAW
  }

  final Kind kind;
  final int status;
  final String text;
  final Map<String, String> headers;
  final @Nullable Long inputTokens;
  final Runnable onceBegun;

  private Reply(
      Kind kind,
      int status,
      String text,
      Map<String, String> headers,
      @Nullable Long inputTokens,
      Runnable onceBegun) {
    this.kind = kind;
    this.status = status;
    this.text = text;
    this.headers = headers;
    this.inputTokens = inputTokens;
    this.onceBegun = onceBegun;
  }

  private static Reply of(Kind kind, int status, String text) {
    return new Reply(kind, status, text, Map.of(), null, () -> {});
  }

  public static Reply text(String text) {
    return of(Kind.FINISHED, 200, text);
  }

  /** Answers with {@code value} as Jackson writes it. For JSON in a string, use {@link #text}. */
  public static Reply json(Object value) {
    return text(FakeModel.JSON.valueToTree(value).toString());
  }

  public static Reply refusal() {
    return of(Kind.REFUSAL, 200, "I cannot help with that.");
  }

  /** Reaches the output limit after {@code text}. */
  public static Reply cutOff(String text) {
    return of(Kind.CUT_OFF, 200, text);
  }

  /** The response ends early: a stream after {@code text}, any other halfway through. */
  public static Reply brokenOff(String text) {
    return of(Kind.BROKEN_OFF, 200, text);
  }

  /** Exactly this response, whatever was asked. */
  public static Reply status(int status, String body) {
    return of(Kind.RAW, status, body);
  }

  public Reply withHeader(String name, String value) {
    var more = new HashMap<>(headers);
    more.put(name, value);
    return new Reply(kind, status, text, more, inputTokens, onceBegun);
  }

  public Reply withInputTokens(long tokens) {
    return new Reply(kind, status, text, headers, tokens, onceBegun);
  }

  /** In a stream, runs {@code step} between the first event and the rest. It may block. */
  public Reply onceBegun(Runnable step) {
    return new Reply(kind, status, text, headers, inputTokens, step);
  }
}
