package dev.gauntlet.acceptance.specify;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The two tests of a ticket, taken before anything is run.
 *
 * @param testFile holds a test that the change could break
 * @param missingValues what must be settled before the ticket's sentences can be assertions
 */
record Fit(
    String reason,
    @Nullable String testFile,
    List<String> missingValues,
    @Nullable List<Lookup> lookups)
    implements Adviser.Advice {
  static final AnswerFormat<Fit> FORMAT =
      AnswerFormat.of("fit", Prompts.schema("spec/fit.json"), Fit.class);

  static Halt nothingCouldBreak(String reason) {
    return new Halt(
        Proposal.Status.DECLINED,
        List.of(
            "It fails the routing rule: no passing test could be broken by this change.", reason),
        "Route: /implement. Make the change directly, and leave the ticket's labels as they are.");
  }

  List<String> flaws(Predicate<String> exists) {
    return testFile == null || exists.test(testFile)
        ? List.of()
        : List.of("testFile is not one of FILES.");
  }

  /** Throws {@link Halt} unless it passes both. */
  void require(Predicate<String> exists) {
    if (testFile == null || !exists.test(testFile)) {
      throw nothingCouldBreak(reason);
    }
    if (!missingValues.isEmpty()) {
      throw new Halt(
          Proposal.Status.DECLINED,
          "It fails the concreteness rule: it is agreed, but not concrete enough to bind.",
          missingValues,
          "Route: re-grill. Remove the label ready-for-agent, settle these values in the ticket,"
              + " and run it again.");
    }
  }
}
