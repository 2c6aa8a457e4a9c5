package dev.gauntlet.acceptance.specify;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.spec.Flaws;
import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.acceptance.suite.Results;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Whether a specification can be judged: asked before anyone is invited to approve it. */
final class Admission {
  /** GitHub's limit on a comment. */
  private static final int MOST_CHARACTERS = 65_536;

  private Admission() {}

  /** What is wrong with {@code harness} for a tree with these paths. */
  static List<String> problems(Harness harness, List<String> tree) {
    var problems = new ArrayList<>(Flaws.of(harness));
    if (tree.stream().noneMatch(harness.acceptance().files().rooted())) {
      problems.add("acceptance.pattern matches no file. It is read as in .gitignore, with {a,b}.");
    }
    if (tree.stream().noneMatch(harness.sources())) {
      problems.add("No file is under sourcePaths and outside acceptance.pattern.");
    }
    if (!Secrets.mask(harness.toString()).equals(harness.toString())) {
      problems.add(
          "A command holds a secret, which would be posted. Put it in an ignored file, and carry"
              + " that.");
    }
    return problems;
  }

  static List<String> problems(Specification specification, Results.Reported baseline) {
    var problems = new ArrayList<>(Flaws.of(specification));
    BiConsumer<String, TestName> mustPass =
        (role, test) -> {
          if (!baseline.passes(test)) {
            problems.add(
                "%s %s, which %s."
                    .formatted(
                        role,
                        test,
                        baseline.named(test).isEmpty()
                            ? "is not in the baseline report"
                            : "does not pass"));
          }
        };
    for (var behaviour : specification.behaviours()) {
      if (!baseline.carrying(behaviour.id()).isEmpty()) {
        problems.add(
            "A test already carries the id %s. Take a higher number.".formatted(behaviour.id()));
      }
      var witness = behaviour.edge().witness();
      if (witness != null) {
        mustPass.accept(behaviour.id() + " is witnessed by", witness);
      }
    }
    specification
        .invariants()
        .forEach(invariant -> mustPass.accept(invariant.id() + " binds to", invariant.binds()));
    specification.retiredTests().forEach(test -> mustPass.accept("It retires", test));
    return problems;
  }

  /**
   * Throws {@link Halt} with a split, since a list that was cut short would let tests be deleted
   * unseen.
   */
  static void requireOneComment(Specification specification) {
    var length = SpecificationText.block(specification).length();
    if (length <= MOST_CHARACTERS) {
      return;
    }
    var empty = lengthWith(specification, List.of(), List.of());
    var split = new Split(MOST_CHARACTERS - empty);
    specification
        .criteria()
        .forEach(clause ->
            split.add(clause.id(), lengthWith(specification, List.of(clause), List.of()) - empty));
    specification
        .procedures()
        .forEach(procedure ->
            split.add(
                procedure.id(), lengthWith(specification, List.of(), List.of(procedure)) - empty));
    for (var retirement : specification.retired()) {
      split.addTests(retirement.file(), retirement.names());
    }
    throw new Halt(
        Proposal.Status.REFUSED,
        "The block has %,d characters, and a comment holds %,d.".formatted(length, MOST_CHARACTERS),
        split.parts().toList(),
        "Split the ticket into those parts, and specify each.");
  }

  private static int lengthWith(
      Specification whole,
      List<Specification.Clause> criteria,
      List<Specification.Procedure> procedures) {
    return SpecificationText.block(
            new Specification(
                whole.origin(), whole.title(), whole.contract(), criteria, procedures, List.of()))
        .length();
  }
}
