package dev.gauntlet.acceptance.contract;

/** How a criterion is decided. */
public sealed interface Proof {
  /** By the exit status of a shell command. */
  record Run(String command) implements Proof {}

  /** By a model that reads the candidate. */
  record Critic() implements Proof {}

  record Human() implements Proof {}

  /** The contract gives no way, so that nothing can be verified against it. */
  record None() implements Proof {}

  /** In a sentence, for a producer. */
  default String describe() {
    return switch (this) {
      case Run(var command) -> "Passes when this exits with 0: " + command;
      case Critic() -> "A critic judges it by reading the code.";
      case Human() -> "A person judges it.";
      case None() -> "Nothing checks it.";
    };
  }
}
