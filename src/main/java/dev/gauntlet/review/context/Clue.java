package dev.gauntlet.review.context;

import dev.gauntlet.code.Outline;
import java.util.List;
import java.util.function.Function;

/**
 * A file that probably holds something worth showing. It is parsed only when its turn comes.
 *
 * @param about the changed file that led to it
 * @param excerpts what the file's outline confirms; empty where the guess was wrong
 */
record Clue(double score, String about, String path, Function<Outline, List<Excerpt>> excerpts) {}
