package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.spec.Ids;
import dev.gauntlet.checks.reports.SourcePaths;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is known of the test suite on one tree. */
public sealed interface Results {
  /** {@code where} completes "It passes …", and names the commit: "at 4f2a…". */
  record Reported(String where, Map<TestName, List<TestCase>> tests) implements Results {
    public List<TestCase> named(TestName name) {
      return tests.getOrDefault(name, List.of());
    }

    /** Several tests may share a name, and then all must pass. */
    public boolean passes(TestName name) {
      return tests.containsKey(name)
          && named(name).stream().allMatch(test -> test.status() == TestCase.Status.PASSED);
    }

    public Stream<TestCase> all() {
      return tests.values().stream().flatMap(List::stream);
    }

    /** Those with a criterion's id in their name. */
    public List<TestCase> carrying(String id) {
      var carries = Ids.carriedBy(id);
      return all().filter(test -> carries.test(test.name())).toList();
    }

    public List<TestCase> with(TestCase.Status status) {
      return all().filter(test -> test.status() == status).toList();
    }
  }

  /** The commands ran, and gave no executed test. */
  record Broken(String cause, String output) implements Results {}

  /** Nothing ran, or nothing that can be trusted. */
  record Unknown(String why) implements Results {}

  /**
   * Names each test's file as {@code tree}, a list of paths, does, since reports name it by where
   * they were made.
   */
  static Results of(String where, List<TestCase> reported, List<String> tree) {
    if (reported.stream().allMatch(test -> test.status() == TestCase.Status.SKIPPED)) {
      return new Broken("No test was executed " + where + ".", "");
    }
    var names = names(reported, tree);
    var tests = new LinkedHashMap<TestName, List<TestCase>>();
    for (var test : reported) {
      var name = names.apply(test);
      tests
          .computeIfAbsent(name, _ -> new ArrayList<>())
          .add(new TestCase(name.file(), name.name(), test.status(), test.message()));
    }
    return new Reported(where, tests);
  }

  /** The name under which {@link #of} keeps each of {@code reported}. */
  static Function<TestCase, TestName> names(List<TestCase> reported, List<String> tree) {
    var files =
        reported.stream()
            .map(TestCase::file)
            .filter(file -> file.contains("."))
            .distinct()
            .toList();
    var meant = new SourcePaths(tree).resolve(files, "");
    return test -> {
      var paths = meant.getOrDefault(test.file(), List.of());
      return new TestName(
          paths.size() == 1 ? paths.getFirst() : test.file(), Secrets.mask(test.name()));
    };
  }

  /** Why they prove nothing; empty if they do. */
  default List<String> lack() {
    return switch (this) {
      case Reported _ -> List.of();
      case Broken(var cause, var output) ->
          output.isBlank() ? List.of(cause) : List.of(output.stripTrailing() + "\n", cause);
      case Unknown(var why) -> List.of(Wording.sentence(why));
    };
  }
}
