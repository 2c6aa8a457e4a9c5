package dev.gauntlet.acceptance.specify;

import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.stream.Stream;

/** Every choice that an admitted specification makes, for its maintainer to see in one place. */
final class Rendering {
  private Rendering() {}

  static Proposal of(
      Specification specification,
      String commit,
      List<Proposal.Line> commands,
      List<Proposal.Line> carried) {
    var harness = specification.contract();
    var paths =
        Stream.of(
            new Proposal.Line("source", String.join(", ", harness.sourcePaths()), ""),
            new Proposal.Line("tests", harness.acceptance().pattern(), ""));
    var origin = specification.origin();
    var isFile = origin.tracker().equals("file");
    return new Proposal(
        Proposal.Status.ADMITTED,
        Secrets.mask(specification.title()),
        (isFile
                ? "Keep the block below in a file; using it is the approval."
                : "Post the block below as a new comment on number "
                    + origin.ref()
                    + "; posting it is the approval.")
            + " Then give it to gauntlet loop or gauntlet accept. If the change is not worth a run,"
            + " mark the ticket wontfix.",
        List.of(
            section(
                "Origin",
                Stream.of(
                    new Proposal.Line(
                        origin.kind().word(),
                        origin.url(),
                        origin.thread() == null
                            ? ""
                            : "Reply in the thread of comment " + origin.thread() + ".")),
                ""),
            section(
                "Contract, proven in a fresh copy of " + commit,
                Stream.concat(commands.stream(), paths),
                ""),
            section(
                "Carried",
                carried.stream(),
                "nothing carried: a fresh copy needs no preconditions"),
            section("Criteria", specification.criteria().stream().map(Rendering::clause), "none"),
            section(
                "Retired",
                specification.retired().stream().map(Rendering::retirement),
                "nothing retired"),
            section(
                "Procedures",
                specification.procedures().stream().map(Rendering::procedure),
                "none, so QA is skipped"),
            section(
                "Admission",
                Stream.of(
                    Proposal.Line.of(
                        "No problems. Work begins with the "
                            + (specification.changesTests() ? "tests." : "code.")),
                    routing(specification)),
                "")),
        SpecificationText.block(specification));
  }

  private static Proposal.Line clause(Specification.Clause clause) {
    var lead = clause.id() + ": " + Wording.sentence(clause.text());
    return switch (clause) {
      case Specification.Behaviour(_, _, var edge) ->
          new Proposal.Line(
              lead + " A behaviour, since no test carries its id yet. It asserts through",
              edge.address(),
              edge.witness() == null
                  ? "with no witness: this is a new seam."
                  : "as the passing test " + edge.witness() + " does.");
      case Specification.Invariant(_, _, var test) ->
          new Proposal.Line(
              lead + " An invariant, since it binds to",
              test.name(),
              "(" + test.file() + "), which passes now.");
    };
  }

  private static Proposal.Line retirement(Specification.Retirement retirement) {
    return new Proposal.Line(
        "%s: %s, all passing now"
            .formatted(retirement.file(), Wording.count(retirement.names().size(), "test")),
        String.join("\n", retirement.names()) + "\n",
        "");
  }

  private static Proposal.Line procedure(Specification.Procedure procedure) {
    return new Proposal.Line(
        procedure.id() + " at",
        procedure.at(),
        "(it answers). Do: %s Expect: %s"
            .formatted(Wording.sentence(procedure.steps()), Wording.sentence(procedure.expect())));
  }

  private static Proposal.Line routing(Specification specification) {
    return Proposal.Line.of(
        "Routed to the gauntlet: %s, %s, %s, %s."
            .formatted(
                Wording.count(specification.behaviours().size(), "behaviour"),
                Wording.count(specification.invariants().size(), "invariant"),
                Wording.count(specification.retired().size(), "retirement"),
                Wording.count(specification.procedures().size(), "procedure")));
  }

  private static Proposal.Section section(
      String title, Stream<Proposal.Line> lines, String ifNone) {
    var all = lines.toList();
    return new Proposal.Section(title, all.isEmpty() ? List.of(Proposal.Line.of(ifNone)) : all);
  }
}
