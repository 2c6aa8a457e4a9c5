package dev.gauntlet.acceptance.specify;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.spec.Ids;
import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.suite.Results;
import dev.gauntlet.checks.reports.TestCase;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Criteria and procedures as a model proposes them. It points at tests by their place in a list, so
 * every name is copied from the baseline report, and none is typed.
 *
 * @param atRisk a test that the change could break
 */
record Draft(
    @Nullable Integer atRisk,
    List<Behaviour> behaviours,
    List<Invariant> invariants,
    List<String> retiredFiles,
    List<Integer> retiredTests,
    List<Procedure> procedures,
    @Nullable List<Lookup> lookups)
    implements Adviser.Advice {
  static final AnswerFormat<Draft> FORMAT =
      AnswerFormat.of("criteria", Prompts.schema("spec/criteria.json"), Draft.class);

  record Behaviour(String text, String address, @Nullable Integer witness) {}

  record Invariant(String text, int test) {}

  record Procedure(String path, String steps, String expect) {}

  static String listing(List<TestName> tests) {
    var lines = new StringJoiner("\n");
    for (var i = 0; i < tests.size(); i++) {
      if (i == 0 || !tests.get(i).file().equals(tests.get(i - 1).file())) {
        lines.add("in " + Listing.quoted(tests.get(i).file()));
      }
      lines.add(i + 1 + " " + Listing.quoted(tests.get(i).name()));
    }
    return lines.toString();
  }

  /** What keeps it from being bound to {@code tests}. */
  List<String> flaws(List<TestName> tests, Harness harness) {
    var unlisted =
        Stream.of(
                Stream.of(atRisk),
                behaviours.stream().map(Behaviour::witness),
                invariants.stream().map(Invariant::test),
                retiredTests.stream())
            .flatMap(numbers -> numbers)
            .filter(number -> number != null && (number < 1 || number > tests.size()))
            .map("No passing test has the number %d."::formatted);
    var unknown =
        retiredFiles.stream()
            .filter(file -> tests.stream().noneMatch(test -> test.file().equals(file)))
            .map(file ->
                "The baseline report has no test in %s, so it cannot be retired by that name."
                    .formatted(Listing.quoted(file)));
    var unserved =
        harness.serve() == null && !procedures.isEmpty()
            ? Stream.of("There is no server, so there can be no procedure.")
            : Stream.<String>empty();
    return Stream.of(unlisted, unknown, unserved).flatMap(flaws -> flaws).toList();
  }

  /** {@code tests} are those that were listed. It must have no {@link #flaws}. */
  Specification bound(
      Ticket ticket, Harness harness, List<TestName> tests, Results.Reported baseline) {
    var ref = ticket.origin().ref();
    var used =
        Stream.concat(baseline.all().map(TestCase::name), ticket.earlier().stream()).toList();
    var criteria = new ArrayList<Specification.Clause>();
    var number = Ids.highWater(ref, Specification.Behaviour.CLASS, used.stream());
    for (var behaviour : behaviours) {
      criteria.add(
          new Specification.Behaviour(
              Ids.of(ref, Specification.Behaviour.CLASS, ++number),
              Secrets.mask(behaviour.text),
              new Specification.Edge(
                  Secrets.mask(behaviour.address),
                  behaviour.witness == null ? null : tests.get(behaviour.witness - 1))));
    }
    number = Ids.highWater(ref, Specification.Invariant.CLASS, used.stream());
    for (var invariant : invariants) {
      criteria.add(
          new Specification.Invariant(
              Ids.of(ref, Specification.Invariant.CLASS, ++number),
              Secrets.mask(invariant.text),
              tests.get(invariant.test - 1)));
    }
    var walks = new ArrayList<Specification.Procedure>();
    for (var procedure : procedures) {
      walks.add(
          new Specification.Procedure(
              "procedure-" + (walks.size() + 1),
              requireNonNull(harness.serve()).at(procedure.path),
              Secrets.mask(procedure.steps),
              Secrets.mask(procedure.expect)));
    }
    return new Specification(
        ticket.origin(), ticket.title(), harness, criteria, walks, retired(tests));
  }

  /** A file stands for the tests that it has now, and for none that is added later. */
  private List<Specification.Retirement> retired(List<TestName> tests) {
    return IntStream.range(0, tests.size())
        .filter(index ->
            retiredTests.contains(index + 1) || retiredFiles.contains(tests.get(index).file()))
        .mapToObj(tests::get)
        .collect(
            Collectors.groupingBy(
                TestName::file,
                LinkedHashMap::new,
                Collectors.mapping(TestName::name, Collectors.toList())))
        .entrySet()
        .stream()
        .map(file -> new Specification.Retirement(file.getKey(), file.getValue()))
        .toList();
  }
}
