package dev.gauntlet.review.verify;

import dev.gauntlet.result.Severity;
import dev.gauntlet.review.context.Passage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the verifier made of one candidate, as it is remembered.
 *
 * @param dropped the reason, if it was dropped
 * @param duplicateOf the key of the candidate that stands for it
 * @param refuted whether it was dropped on the strength of the code
 * @param severity the gravest among it and its duplicates
 * @param grounds the code on which a drop rests
 */
record Ruling(
    @Nullable String dropped,
    @Nullable String duplicateOf,
    boolean refuted,
    Severity severity,
    boolean minor,
    int rank,
    List<Passage> grounds) {}
