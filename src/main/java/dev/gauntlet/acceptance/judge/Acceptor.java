package dev.gauntlet.acceptance.judge;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Usage;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Holds one candidate against criteria: the exact gates first, then judgement. It changes nothing.
 */
public final class Acceptor {
  private final List<Gate> gates;

  private final Supplier<Usage> usage;

  public Acceptor(List<Gate> gates, Supplier<Usage> usage) {
    this.gates = gates.stream().sorted(comparing(Gate::isJudgement)).toList();

    this.usage = usage;
  }

  public Acceptance accept(Contract contract, Change candidate) {
    return blocked(contract, candidate)
        .orElseGet(() -> {
          var rulings = judgeWhole(contract, candidate);
          return conclude(
              Acceptance.statusOf(rulings.criteria()),
              rulings,
              candidate,
              nextAction(rulings),
              List.of(),
              List.of());
        });
  }

  /** Present where a mandatory criterion could never be decided, so that no work should begin. */
  public Optional<Acceptance> blocked(Contract contract, Change candidate) {
    var causes =
        contract.criteria().stream()
            .filter(Criterion::mandatory)
            .flatMap(criterion ->
                obstacle(criterion)
                    .map(cause -> criterion.id() + ": " + Wording.sentence(cause))
                    .stream())
            .toList();
    if (causes.isEmpty()) {
      return Optional.empty();
    }
    var rulings =
        Rulings.of(
            contract.criteria().stream()
                .map(criterion ->
                    criterion.unverified(
                        Wording.sentence(
                            obstacle(criterion)
                                .orElse("Nothing was judged, since the contract is blocked")))));
    return Optional.of(
        conclude(
            Acceptance.Status.BLOCKED,
            rulings,
            candidate,
            String.join(" ", causes),
            List.of(),
            List.of()));
  }

  public Rulings judgeWhole(Contract contract, Change candidate) {
    var touched = candidate.paths().stream().filter(contract.protectedPaths().anywhere()).toList();
    if (touched.isEmpty()) {
      return judge(contract.criteria(), candidate);
    }
    // What judges the candidate has been edited by it, so no result would mean anything.
    return trespass("It changes protected paths: " + Wording.some(touched, 10) + ".")
        .plus(
            Rulings.unverified(
                contract.criteria(), "Not judged, since the candidate changes protected paths."));
  }

  public static Rulings trespass(String evidence) {
    return Rulings.of(
        new Acceptance.Ruling(
            Contract.PROTECTED,
            "The candidate writes only where it may",
            true,
            Acceptance.Outcome.FAIL,
            List.of(evidence)));
  }

  public Rulings judge(List<Criterion> criteria, Change candidate) {
    var rulings =
        Rulings.of(
            criteria.stream()
                .flatMap(criterion ->
                    obstacle(criterion)
                        .map(cause -> criterion.unverified(Wording.sentence(cause)))
                        .stream()));
    for (var gate : gates) {
      var own =
          criteria.stream()
              .filter(criterion -> gate.decides(criterion.proof()) && obstacle(criterion).isEmpty())
              .toList();
      if (own.isEmpty()) {
        continue;
      }
      var failed = rulings.failedIds();
      rulings =
          rulings.plus(
              gate.isJudgement() && !failed.isEmpty()
                  ? Rulings.unverified(
                      own, "Not judged while " + Wording.some(failed, 5) + " fails.")
                  : gate.judge(own, candidate, rulings));
    }
    var order = criteria.stream().map(Criterion::id).toList();
    return new Rulings(
        rulings.criteria().stream()
            .sorted(comparingInt(ruling -> order.indexOf(ruling.id())))
            .toList(),
        rulings.verification(),
        rulings.limitations());
  }

  public Acceptance conclude(
      Acceptance.Status status,
      Rulings rulings,
      Change candidate,
      String nextAction,
      List<Acceptance.Work> work,
      List<Acceptance.Attempt> attempts) {
    return new Acceptance(
        status,
        rulings.criteria(),
        candidate.base(),
        candidate.head(),
        work,
        rulings.verification(),
        attempts,
        rulings.limitations(),
        status == Acceptance.Status.VERIFIED ? null : nextAction,
        usage.get());
  }

  public static String nextAction(Rulings rulings) {
    var open =
        rulings.criteria().stream()
            .filter(
                ruling -> ruling.mandatory() && ruling.result() == Acceptance.Outcome.UNVERIFIED);
    return rulings.failures().isEmpty()
        ? open.map(ruling -> ruling.id() + ": " + ruling.evidence().getLast()).collect(joining(" "))
        : "Make "
            + Wording.some(rulings.failedIds(), 10)
            + " pass; the evidence says what was observed.";
  }

  private Optional<String> obstacle(Criterion criterion) {
    return gates.stream()
        .filter(gate -> gate.decides(criterion.proof()))
        .findFirst()
        .map(gate -> gate.obstacle(criterion.proof()))
        .orElse(Optional.of("The contract gives no way to decide it. Add \"run\" or \"judge\""));
  }
}
