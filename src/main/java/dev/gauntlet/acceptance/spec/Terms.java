package dev.gauntlet.acceptance.spec;

import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Expectation;
import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.PathSet;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A specification as the contract that {@code accept} and {@code loop} hold a candidate against.
 */
public final class Terms {
  private static final String TESTS = "tests";

  private final Specification specification;
  private final Harness harness;
  private final PathSet testFiles;

  private Terms(Specification specification) {
    this.specification = specification;
    this.harness = specification.contract();
    this.testFiles = harness.acceptance().files();
  }

  public static Contract of(Specification specification) {
    return new Terms(specification).contract();
  }

  private Contract contract() {
    var done =
        Stream.of(tested(_ -> new Expectation.Behaviour()), changed(), procedures())
            .flatMap(part -> part)
            .toList();
    var title = Secrets.mask(specification.title());
    var work = new ArrayList<WorkItem>();
    if (specification.changesTests()) {
      var red =
          tested(behaviour ->
              new Expectation.Red(
                  behaviour.edge().address(), Optional.ofNullable(behaviour.edge().witness())));
      work.add(
          new WorkItem(
              TESTS,
              "Change only the tests for: " + title,
              red.toList(),
              testFiles,
              PathSet.NONE,
              List.of()));
    }
    work.add(
        new WorkItem(
            "code", title, done, PathSet.ALL, testFiles, work.stream().map(WorkItem::id).toList()));
    var crap =
        new Criterion(
            "crap",
            "No changed function has a CRAP score above 30",
            false,
            new Proof.Scored(harness));
    return new Contract(
        Stream.concat(done.stream(), Stream.of(crap)).toList(), PathSet.NONE, List.copyOf(work));
  }

  private Stream<Criterion> tested(Function<Specification.Behaviour, Expectation> ofBehaviour) {
    var all = new ArrayList<Criterion>();
    for (var clause : specification.criteria()) {
      all.add(
          tested(
              clause.id(),
              clause.text(),
              switch (clause) {
                case Specification.Behaviour behaviour -> ofBehaviour.apply(behaviour);
                case Specification.Invariant invariant ->
                    new Expectation.Invariant(invariant.binds());
              }));
    }
    var number = 0;
    for (var retirement : specification.retired()) {
      all.add(
          tested(
              Ids.of(specification.origin().ref(), "retired", ++number),
              "Retire %s of %s"
                  .formatted(Wording.count(retirement.names().size(), "test"), retirement.file()),
              new Expectation.Retired(retirement.tests())));
    }
    var behaviours = specification.behaviours().stream().map(Specification.Behaviour::id).toList();
    all.add(
        tested(
            "suite",
            "No other test vanishes or fails",
            new Expectation.Intact(specification.retiredTests(), behaviours)));
    return all.stream();
  }

  private Criterion tested(String id, String outcome, Expectation expectation) {
    return mandatory(id, outcome, new Proof.Tested(harness, expectation));
  }

  /** Without a behaviour, code that nobody touched would meet all else. */
  private Stream<Criterion> changed() {
    return specification.behaviours().isEmpty()
        ? Stream.of(
            mandatory(
                "changed", "The candidate changes more than tests", new Proof.Changed(testFiles)))
        : Stream.empty();
  }

  private Stream<Criterion> procedures() {
    return specification.procedures().stream()
        .map(procedure ->
            mandatory(
                procedure.id(),
                Wording.sentence(procedure.steps()) + " " + procedure.expect(),
                new Proof.Walked(harness, procedure.at(), procedure.steps(), procedure.expect())));
  }

  private static Criterion mandatory(String id, String outcome, Proof proof) {
    return new Criterion(id, Secrets.mask(outcome), true, proof);
  }
}
