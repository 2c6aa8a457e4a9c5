package dev.gauntlet.acceptance.contract;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/** What a specification expects of the tests in a report. */
public sealed interface Expectation {
  /** The test with the criterion's id fails on the base's code: the first half of a behaviour. */
  record Red(String address, Optional<TestName> witness) implements Expectation {}

  /** The test with the criterion's id fails on the base's code, and passes on the head. */
  record Behaviour() implements Expectation {}

  record Invariant(TestName test) implements Expectation {}

  record Retired(List<TestName> tests) implements Expectation {}

  /**
   * No other test vanished, or stopped passing.
   *
   * @param behaviours the ids whose tests are judged on their own
   */
  record Intact(List<TestName> retired, List<String> behaviours) implements Expectation {}

  /** In a few sentences, for a producer. */
  default String describe() {
    return switch (this) {
      case Red(var address, var witness) ->
          "Write exactly one new test that has this criterion's id in its name, in square brackets"
              + " (where a name cannot hold / and -, write _ for each). It asserts through "
              + address
              + witness.map(test -> ", as " + test + " does").orElse("")
              + ". It must run and fail now, and pass once the behaviour exists. Its file must"
              + " load, so import what does not exist yet inside the test.";
      case Behaviour() -> "The test with this id in its name must pass.";
      case Invariant(var test) -> "The test " + test + " must keep its name, and pass.";
      case Retired(var tests) ->
          "These tests must be deleted: "
              + tests.stream().map(TestName::toString).collect(joining(", "))
              + ".";
      case Intact _ -> "Every other test must keep its name, and pass if it did.";
    };
  }
}
