package dev.gauntlet.acceptance.suite;

import static dev.gauntlet.result.Acceptance.Outcome.FAIL;
import static dev.gauntlet.result.Acceptance.Outcome.PASS;
import static dev.gauntlet.result.Acceptance.Outcome.UNVERIFIED;
import static java.util.Comparator.comparing;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Expectation;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.spec.Ids;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Rules on a specification's tested criteria from test results alone, wherever those come from.
 *
 * @param overlaid of the head's test files laid over the base
 */
public record Trial(Results base, Results overlaid, Results head) {
  private static final int MOST_NAMED = 10;

  /** {@code criterion} is one whose proof is {@link Proof.Tested}. */
  public Acceptance.Ruling rule(Criterion criterion) {
    var expectation = ((Proof.Tested) criterion.proof()).expectation();
    var judged = expectation instanceof Expectation.Red ? overlaid : head;
    if (!(judged instanceof Results.Reported now)) {
      // Only where the same commands work on the base is the candidate to blame.
      return criterion.ruled(
          judged instanceof Results.Broken && base instanceof Results.Reported ? FAIL : UNVERIFIED,
          judged.lack());
    }
    return switch (expectation) {
      case Expectation.Red _ -> having(criterion, now, TestCase.Status.FAILED);
      case Expectation.Behaviour() -> behaviour(criterion, now);
      case Expectation.Invariant(var test) -> invariant(criterion, test, now);
      case Expectation.Retired(var tests) -> retired(criterion, tests, now);
      case Expectation.Intact intact ->
          againstBase(criterion, before -> intact(criterion, intact, before, now));
    };
  }

  private Acceptance.Ruling behaviour(Criterion criterion, Results.Reported now) {
    var green = having(criterion, now, TestCase.Status.PASSED);
    if (green.result() != PASS) {
      return green;
    }
    var red =
        overlaid instanceof Results.Reported laid
            ? unloaded(criterion, laid, now)
                .orElseGet(() -> having(criterion, laid, TestCase.Status.FAILED))
            : criterion.ruled(UNVERIFIED, overlaid.lack());
    return criterion.ruled(
        red.result(), Stream.concat(green.evidence().stream(), red.evidence().stream()).toList());
  }

  /** A test that imports what the base lacks is not reported there: its file fails in its place. */
  private Optional<Acceptance.Ruling> unloaded(
      Criterion criterion, Results.Reported laid, Results.Reported now) {
    if (!laid.carrying(criterion.id()).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        laid.with(TestCase.Status.FAILED).stream()
            .filter(test ->
                base instanceof Results.Reported before
                    && before.named(nameOf(test)).isEmpty()
                    && now.named(nameOf(test)).isEmpty())
            .findFirst()
            .map(test ->
                criterion.ruled(
                    PASS,
                    List.of(
                        "It cannot pass %s, where a test file does not load: %s. Its assertions never ran there, so read whether it has any."
                            .formatted(laid.where(), nameOf(test)))))
            .orElseGet(() ->
                criterion.unverified(
                    "It did not run %s, so it is not known to fail there. Is its file under the acceptance pattern?"
                        .formatted(laid.where()))));
  }

  private static Acceptance.Ruling having(
      Criterion criterion, Results.Reported results, TestCase.Status wanted) {
    var found = results.carrying(criterion.id());
    if (found.size() != 1) {
      var failures = found.isEmpty() ? results.with(TestCase.Status.FAILED) : List.<TestCase>of();
      return failed(
          criterion,
          "Exactly one test must have [%s] in its name, and %d do %s."
              .formatted(criterion.id(), found.size(), results.where()),
          failures);
    }
    var test = found.getFirst();
    var seen = "%s %s %s.".formatted(nameOf(test), verb(test), results.where());
    return test.status() == wanted
        ? criterion.ruled(PASS, List.of(seen))
        : failed(
            criterion,
            seen + (test.status() == TestCase.Status.FAILED ? "" : " That proves nothing."),
            found);
  }

  private Acceptance.Ruling invariant(Criterion criterion, TestName test, Results.Reported now) {
    if (!now.passes(test)) {
      return failed(
          criterion, "%s %s %s.".formatted(test, state(test, now), now.where()), now.named(test));
    }
    return againstBase(
        criterion,
        before ->
            before.passes(test)
                ? criterion.ruled(
                    PASS,
                    List.of("%s passes %s and %s.".formatted(test, before.where(), now.where())))
                : criterion.unverified(
                    "%s %s %s, so it shows nothing to be preserved. Make the specification again."
                        .formatted(test, state(test, before), before.where())));
  }

  private static Acceptance.Ruling retired(
      Criterion criterion, List<TestName> tests, Results.Reported now) {
    var left = tests.stream().filter(now.tests()::containsKey).toList();
    return left.isEmpty()
        ? criterion.ruled(
            PASS,
            List.of(
                "None of them is among the %s reported %s."
                    .formatted(Wording.count(now.all().count(), "test"), now.where())))
        : failed(criterion, "Still there %s: %s.".formatted(now.where(), some(left)), List.of());
  }

  private static Acceptance.Ruling intact(
      Criterion criterion,
      Expectation.Intact intact,
      Results.Reported before,
      Results.Reported now) {
    var retired = Set.copyOf(intact.retired());
    var vanished =
        before.tests().keySet().stream()
            .filter(test -> !retired.contains(test) && executed(now, test) < executed(before, test))
            .toList();
    var judgedAlone =
        intact.behaviours().stream().map(Ids::carriedBy).reduce(_ -> false, Predicate::or);
    var broken =
        now.with(TestCase.Status.FAILED).stream()
            .filter(test ->
                !judgedAlone.test(test.name()) && !state(nameOf(test), before).equals("fails"))
            .toList();
    if (!vanished.isEmpty()) {
      return failed(
          criterion,
          "Gone or skipped %s, and not retired: %s.".formatted(now.where(), some(vanished)),
          broken);
    }
    return broken.isEmpty()
        ? criterion.ruled(
            PASS,
            List.of(
                "%,d of %s pass %s. None vanished, and no other began to fail."
                    .formatted(
                        now.with(TestCase.Status.PASSED).size(),
                        Wording.count(now.all().count(), "test"),
                        now.where())))
        : failed(
            criterion,
            "%s began to fail %s.".formatted(Wording.count(broken.size(), "test"), now.where()),
            broken);
  }

  private Acceptance.Ruling againstBase(
      Criterion criterion, Function<Results.Reported, Acceptance.Ruling> compared) {
    return base instanceof Results.Reported before
        ? compared.apply(before)
        : criterion.ruled(UNVERIFIED, base.lack());
  }

  private static Acceptance.Ruling failed(
      Criterion criterion, String summary, List<TestCase> tests) {
    return criterion.ruled(FAIL, Stream.concat(Stream.of(summary), messages(tests)).toList());
  }

  /** Of the first few that failed. */
  public static Stream<String> messages(List<TestCase> tests) {
    return tests.stream()
        .filter(test -> test.status() == TestCase.Status.FAILED)
        .limit(MOST_NAMED)
        .map(test -> nameOf(test) + " failed:\n" + test.message());
  }

  private static long executed(Results.Reported results, TestName name) {
    return results.named(name).stream()
        .filter(test -> test.status() != TestCase.Status.SKIPPED)
        .count();
  }

  private static String state(TestName name, Results.Reported results) {
    return results.named(name).stream()
        .filter(test -> test.status() != TestCase.Status.PASSED)
        .min(comparing(TestCase::status))
        .map(Trial::verb)
        .orElse(results.passes(name) ? "passes" : "is absent");
  }

  private static String verb(TestCase test) {
    return switch (test.status()) {
      case PASSED -> "passes";
      case FAILED -> "fails";
      case SKIPPED -> "is skipped";
    };
  }

  private static TestName nameOf(TestCase test) {
    return new TestName(test.file(), test.name());
  }

  private static String some(List<TestName> tests) {
    return Wording.some(tests.stream().map(TestName::toString).toList(), MOST_NAMED);
  }
}
