package dev.gauntlet.acceptance.specify;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.spec.Flaws;
import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.suite.Bench;
import dev.gauntlet.checks.discovery.Discovery;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.report.Json;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.Seat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * From a ticket to a specification whose commands have run and whose tests exist. It posts nothing.
 */
public final class Specifier {
  private static final int MOST_PROOFS = 3;

  private final Bench bench;
  private final Change branch;
  private final RepositorySettings settings;
  private final Consumer<String> progress;
  private final Prover prover;
  private final List<String> tree;

  /** {@code specification} is present where the proposal is admitted. */
  public record Specified(Proposal proposal, Optional<Specification> specification) {}

  /** {@code branch} has the default branch as its base and as its head. */
  public Specifier(
      Bench bench, Change branch, RepositorySettings settings, Consumer<String> progress) {
    this.bench = bench;
    this.branch = branch;
    this.settings = settings;
    this.progress = progress;
    this.prover = new Prover(bench, branch, progress);
    this.tree = branch.repository().paths(branch.head());
  }

  /** {@code carry} is asked only once the ticket fits. */
  public Specified specify(
      Ticket ticket, Optional<Seat> seat, Callers callers, Supplier<List<String>> carry) {
    return unlessHalted(
        ticket.title(),
        () -> {
          require(
              bench
                  .sandbox()
                  .whyUnavailable()
                  .or(() ->
                      seat.isPresent()
                          ? Optional.empty()
                          : Optional.of("Specifying needs a model, and " + Caller.NO_MODEL)));
          var adviser = new Adviser(callers, seat.orElseThrow(), ticket, branch, settings);
          progress.accept("Asking whether the ticket fits");
          adviser
              .ask("fit", "", Fit.FORMAT, fit -> fit.flaws(tree::contains))
              .require(tree::contains);
          var proven = derive(adviser, carry.get());
          return admitted(draft(adviser, ticket, proven), proven);
        });
  }

  /** Proves and admits a specification that someone wrote or edited. It needs no model. */
  public Specified admit(Specification specification) {
    return unlessHalted(
        Secrets.mask(specification.title()),
        () -> {
          refuse(
              Stream.concat(
                      Flaws.of(specification).stream(),
                      Admission.problems(specification.contract(), tree).stream())
                  .distinct()
                  .toList());
          Admission.requireOneComment(specification);
          require(bench.obstacle(specification.contract()));
          return admitted(specification, prover.prove(specification.contract()));
        });
  }

  /**
   * A proposal that fails its proof goes back with what was observed, until the model has nothing
   * else to try.
   */
  private Prover.Proven derive(Adviser adviser, List<String> carry) {
    prover.install(List.of());
    var found =
        Discovery.steps(branch.repository(), branch.head(), Bench.ROOT, settings.checks()).stream()
            .map(step -> step.rung().word() + ": " + step.script())
            .collect(joining("\n"));
    var known = adviser.section("COMMANDS FOUND", Secrets.mask(found));
    var failures = new LinkedHashMap<Harness, Halt>();
    while (true) {
      progress.accept("Asking how the tests report");
      var tried =
          failures.entrySet().stream()
              .map(failure ->
                  Json.write(failure.getKey()) + String.join("\n", failure.getValue().reasons()))
              .collect(joining("\n"));
      var harness =
          adviser
              .ask(
                  "harness",
                  known + adviser.section("TRIED, AND FAILED", tried),
                  Derivation.FORMAT,
                  draft -> Admission.problems(draft.harness(carry), tree))
              .harness(carry);
      if (failures.containsKey(harness)) {
        throw failures.get(harness);
      }
      refuse(Admission.problems(harness, tree));
      try {
        return prover.prove(harness);
      } catch (Halt failure) {
        failures.put(harness, failure);
        if (failures.size() == MOST_PROOFS) {
          throw failure;
        }
      }
    }
  }

  private Specification draft(Adviser adviser, Ticket ticket, Prover.Proven proven) {
    progress.accept("Asking for criteria and procedures");
    var harness = proven.harness();
    var baseline = proven.baseline();
    var tests =
        nearestFirst(
            baseline.tests().keySet().stream()
                .filter(test -> baseline.passes(test) && !settings.ignores(test.file()))
                .toList(),
            ticket);
    Function<Draft, List<String>> flaws =
        draft -> {
          var unbound = draft.flaws(tests, harness);
          return unbound.isEmpty() && draft.atRisk() != null
              ? Flaws.of(draft.bound(ticket, harness, tests, baseline))
              : unbound;
        };
    var draft =
        adviser.ask(
            "criteria",
            adviser.section("CONTRACT", Json.write(harness))
                + adviser.section("PASSING TESTS", Draft.listing(tests)),
            Draft.FORMAT,
            flaws);
    refuse(flaws.apply(draft));
    if (draft.atRisk() == null) {
      throw Fit.nothingCouldBreak(
          "None of the %s in the baseline report is near it."
              .formatted(Wording.count(tests.size(), "passing test")));
    }
    return draft.bound(ticket, harness, tests, baseline);
  }

  /** A long list is cut, so the files whose subject the ticket names come first. */
  private static List<TestName> nearestFirst(List<TestName> tests, Ticket ticket) {
    var words = ticket.text().toLowerCase(Locale.ROOT);
    return tests.stream()
        .sorted(
            comparing((TestName test) ->
                    !words.contains(FileKind.subject(test.file()).toLowerCase(Locale.ROOT)))
                .thenComparing(TestName::file))
        .toList();
  }

  private Specified admitted(Specification specification, Prover.Proven proven) {
    refuse(Admission.problems(specification, proven.baseline()));
    Admission.requireOneComment(specification);
    if (!specification.procedures().isEmpty()) {
      prover.serve(
          proven.harness(),
          specification.procedures().stream().map(Specification.Procedure::at).toList());
    }
    return new Specified(
        Rendering.of(
            specification,
            branch.head(),
            proven.commands(),
            prover.dropEachCarried(proven.harness())),
        Optional.of(specification));
  }

  private static void refuse(List<String> problems) {
    if (!problems.isEmpty()) {
      throw new Halt(
          Proposal.Status.REFUSED,
          problems,
          "It is inadmissible. Mend what is named, and run it again.");
    }
  }

  private static void require(Optional<String> lack) {
    if (lack.isPresent()) {
      throw new Halt(
          Proposal.Status.BLOCKED,
          List.of(Wording.sentence(lack.get())),
          "Supply that, and run it again.");
    }
  }

  private static Specified unlessHalted(String title, Supplier<Specified> work) {
    try {
      return work.get();
    } catch (Halt halt) {
      return new Specified(halt.about(title), Optional.empty());
    }
  }
}
