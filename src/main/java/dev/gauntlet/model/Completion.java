package dev.gauntlet.model;

import static dev.gauntlet.model.Failure.CUT_OFF;
import static dev.gauntlet.model.Failure.INPUT_CUT;
import static dev.gauntlet.model.Failure.MALFORMED;
import static dev.gauntlet.model.Failure.REFUSED;
import static dev.gauntlet.model.Failure.TOO_LONG;

import dev.gauntlet.settings.Route;
import java.util.regex.Pattern;

/** What a server sent back, before anything in it is believed. */
record Completion(String text, Ending ending, Tokens reported) {
  /** A word, a number or a run of punctuation: tokenizers split at least here. */
  private static final Pattern PIECE =
      Pattern.compile("[^\\s\\p{L}\\p{M}\\p{N}]?[\\p{L}\\p{M}]+|\\p{N}+|[^\\s\\p{L}\\p{M}\\p{N}]+");

  <T> Answer<T> judge(Route route, Prompt prompt, AnswerFormat<T> format) {
    var causes = new Causes(route);
    var tokens = tokens(prompt);
    if (ending == Ending.REFUSAL) {
      return new Answer.Failed<>(REFUSED, causes.of("refused to answer"), text, tokens);
    }
    if (ending == Ending.CONTEXT_LIMIT) {
      return new Answer.Failed<>(TOO_LONG, causes.of("ran out of context"), text, tokens);
    }
    if (reported.input() > 0
        && reported.input() * 2 < prompt.estimatedTokens()
        && reported.input() * 2 < fewestTokens(prompt)) {
      var event =
          "read only %d of at least %d tokens sent; raise the server's context length"
              .formatted(reported.input(), fewestTokens(prompt));
      return new Answer.Failed<>(INPUT_CUT, causes.of(event), text, tokens);
    }
    if (ending == Ending.OUTPUT_LIMIT) {
      var event = "was cut off at its output limit of %d tokens".formatted(route.outputTokens());
      return new Answer.Failed<>(CUT_OFF, causes.of(event), text, tokens);
    }
    if (ending == Ending.SCHEMA_FAILED) {
      return new Answer.Failed<>(
          MALFORMED, causes.of("could not keep to the schema"), text, tokens);
    }
    try {
      return new Answer.Given<>(format.read(text), text, tokens);
    } catch (Unreadable e) {
      var cause = causes.of("gave an invalid answer", String.valueOf(e.getMessage()));
      return new Answer.Failed<>(MALFORMED, cause, text, tokens);
    }
  }

  private Tokens tokens(Prompt prompt) {
    return new Tokens(
        reported.input() > 0 ? reported.input() : prompt.estimatedTokens(),
        reported.cached(),
        reported.output() > 0 ? reported.output() : Prompt.estimateTokens(text));
  }

  /**
   * Errs low: whitespace is free, and a run of any length is one token. Some servers only guess
   * their count from the length, so it never exceeds that guess either.
   */
  private static long fewestTokens(Prompt prompt) {
    var all = String.join("\n", prompt.system(), prompt.shared(), prompt.tail());
    return Math.min(PIECE.matcher(all).results().count(), all.length() / 4);
  }
}
