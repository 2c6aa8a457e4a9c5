package dev.gauntlet.model;

/** The shape of an answer. */
public final class AnswerFormat<T> {
  private AnswerFormat() {}

  public static <T> AnswerFormat<T> of(String name, String schemaJson, Class<T> type) {
    return new AnswerFormat<>();
  }
}
