package dev.gauntlet.review.ask;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Prompt;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something to ask a seat.
 *
 * @param flaws what is wrong with a well-formed answer, in words for the model
 * @param whenBegun present where other calls wait for this one's prefix to be cached
 */
public record Question<T>(
    Prompt prompt,
    AnswerFormat<T> format,
    Function<T, List<String>> flaws,
    Optional<Runnable> whenBegun) {}
