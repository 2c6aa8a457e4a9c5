package dev.gauntlet.review.context;

import java.util.List;
import java.util.function.Supplier;

/**
 * A file that probably holds something worth showing. It is parsed only when its turn comes.
 *
 * @param about the changed file that led to it
 * @param excerpts what the parser confirms; empty where the guess was wrong
 */
record Clue(double score, String about, String path, Supplier<List<Excerpt>> excerpts) {
  static final double LEAST_SCORE = 0.8;
}
