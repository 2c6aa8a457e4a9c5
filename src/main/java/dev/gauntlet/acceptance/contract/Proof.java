package dev.gauntlet.acceptance.contract;

import dev.gauntlet.git.FileKind;
import java.util.Optional;

/** How a criterion is decided. */
public sealed interface Proof {
  /** By the exit status of a shell command. */
  record Run(String command) implements Proof {}

  /** By a model that reads the candidate. */
  record Critic() implements Proof {}

  record Human() implements Proof {}

  /** By the reports of a specification's test suite. */
  record Tested(Harness harness, Expectation expectation) implements Proof {}

  /** By a model that uses the running server, and knows nothing else of the contract. */
  record Walked(Harness harness, String at, String steps, String expectation) implements Proof {}

  /** By the CRAP score of each changed function. */
  record Scored(Harness harness) implements Proof {}

  /** By the diff: something outside {@code tests} has changed. */
  record Changed(PathSet tests) implements Proof {}

  /** The contract gives no way, so that nothing can be verified against it. */
  record None() implements Proof {}

  /**
   * The path of the report that checking it leaves behind, which is no part of a producer's work.
   */
  default Optional<String> report() {
    return this instanceof Tested tested
        ? Optional.of(FileKind.resolve("", tested.harness().acceptance().output()))
        : Optional.empty();
  }

  /** In a sentence, for a producer. */
  default String describe() {
    return switch (this) {
      case Run(var command) -> "Passes when this exits with 0: " + command;
      case Critic() -> "A critic judges it by reading the code.";
      case Human() -> "A person judges it.";
      case Tested(var harness, var expectation) ->
          expectation.describe() + " The tests are run by: " + harness.acceptance().run();
      case Walked walked -> "A model checks it in a browser, at " + walked.at();
      case Scored _ -> "It is worked out from each changed function's branches and coverage.";
      case Changed _ -> "Passes once a file that is not a test has changed.";
      case None() -> "Nothing checks it.";
    };
  }
}
