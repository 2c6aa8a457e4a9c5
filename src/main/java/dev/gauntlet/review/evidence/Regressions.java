package dev.gauntlet.review.evidence;

import static java.util.Comparator.comparing;

import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.checks.reports.TestCase.Status;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.secrets.Secrets;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests that CI reports on the head, and which of its failures passed on the merge base. */
final class Regressions {
  private static final int MOST_FINDINGS = 10;
  private static final int MOST_SUSPECTS = 1_000;

  private record Key(String file, String name) {
    static Key of(TestCase test) {
      return new Key(test.file(), test.name());
    }

    @Override
    public String toString() {
      return Wording.clip(Secrets.mask((name + " in " + file).strip()), 200);
    }
  }

  private record Suspect(TestCase test, String artifact) {}

  private final Map<String, Map<Status, Integer>> counts = new TreeMap<>();
  private final Map<Key, Suspect> suspects =
      new TreeMap<>(comparing(Key::file).thenComparing(Key::name));
  private final Set<Key> passedOnBase = new HashSet<>();
  private final Set<Key> failedOnBase = new HashSet<>();

  /** A failure in a green run was tried again, or is one that the repository lets pass. */
  void onHead(Ci.Artifact artifact, List<TestCase> tests) {
    for (var test : tests) {
      counts
          .computeIfAbsent(artifact.name(), _ -> new EnumMap<>(Status.class))
          .merge(test.status(), 1, Integer::sum);
      if (test.status() == Status.FAILED
          && artifact.ofFailedRun()
          && suspects.size() < MOST_SUSPECTS) {
        suspects.putIfAbsent(Key.of(test), new Suspect(test, artifact.name()));
      }
    }
  }

  boolean needsBase() {
    return !suspects.isEmpty();
  }

  void onBase(List<TestCase> tests) {
    for (var test : tests) {
      var key = Key.of(test);
      if (suspects.containsKey(key) && test.status() != Status.SKIPPED) {
        (test.status() == Status.FAILED || test.isFlaky() ? failedOnBase : passedOnBase).add(key);
      }
      var loading = new Key(test.file(), TestCase.UNLOADED);
      if (test.status() == Status.PASSED && suspects.containsKey(loading)) {
        passedOnBase.add(loading);
      }
    }
  }

  Stream<Check> checks() {
    return Stream.of(
            counts.entrySet().stream().map(report -> tally(report.getKey(), report.getValue())),
            failing("tests that pass on the merge base", this::regressed),
            failing("tests that fail on the merge base too", failedOnBase::contains),
            failing(
                "tests with no result on the merge base",
                key -> !passedOnBase.contains(key) && !failedOnBase.contains(key)))
        .flatMap(checks -> checks);
  }

  private static Check tally(String artifact, Map<Status, Integer> tests) {
    var outcome =
        tests.containsKey(Status.FAILED)
            ? Check.Outcome.FAIL
            : tests.containsKey(Status.PASSED) ? Check.Outcome.PASS : Check.Outcome.SKIPPED;
    var note =
        tests.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().word())
            .collect(Collectors.joining(", "));
    return check("tests in " + artifact, outcome, note);
  }

  List<Finding> findings(FindingIds ids) {
    return suspects.entrySet().stream()
        .filter(suspect -> regressed(suspect.getKey()))
        .limit(MOST_FINDINGS)
        .map(suspect -> finding(suspect.getKey(), suspect.getValue(), ids))
        .toList();
  }

  private static Finding finding(Key key, Suspect suspect, FindingIds ids) {
    var message =
        suspect
            .test
            .message()
            .lines()
            .filter(line -> !line.isBlank() && !line.strip().startsWith("at "))
            .limit(6)
            .collect(Collectors.joining("\n"));
    return new Fact(
            Check.Source.OBSERVED,
            Severity.P1,
            "A test now fails: " + key,
            "CI reports that %s fails on this head and passes on the merge base.%s"
                .formatted(key, message.isEmpty() ? "" : "\n\n" + Wording.clip(message, 600)),
            "The test report is in the artifact %s. Gauntlet did not run the test."
                .formatted(suspect.artifact),
            "Make the test pass again, or change it if the new behaviour is meant.")
        .nowhere(ids.next(key.file, "test " + key.name));
  }

  private boolean regressed(Key key) {
    return passedOnBase.contains(key) && !failedOnBase.contains(key);
  }

  private Stream<Check> failing(String name, Predicate<Key> which) {
    var tests = suspects.keySet().stream().filter(which).map(Key::toString).toList();
    return tests.isEmpty()
        ? Stream.empty()
        : Stream.of(check(name, Check.Outcome.FAIL, Wording.some(tests, 5)));
  }

  private static Check check(String name, Check.Outcome outcome, String note) {
    return new Check(name, outcome, Check.Source.OBSERVED, note);
  }
}
