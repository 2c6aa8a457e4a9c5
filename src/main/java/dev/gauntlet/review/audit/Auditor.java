package dev.gauntlet.review.audit;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Audit.Hunt.Stage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.OperatorSettings;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One audit, step by step: survey, lanes, punch list, triage, bug hunt. It publishes nothing. */
public final class Auditor {
  private final Change change;
  private final Plan plan;
  private final OperatorSettings operator;
  private final Memory memory;
  private final Memory huntMemory;
  private final Caller caller;
  private final Tiers tiers;
  private final Survey survey;
  private final Map<String, String> guards;
  private final Lineup lineup;
  private final Notes earlier;
  private final Review lanes;

  private HuntLog log;
  private Fixes fixes;
  private boolean huntMetOutage;

  /**
   * Takes the steps that need no model. Throws {@link AuditException} where there is nothing to
   * audit, and {@link TooLargeException} past a limit.
   *
   * @param memories gives the memory of this change under a name
   */
  public Auditor(
      Change change,
      Plan plan,
      Request request,
      OperatorSettings operator,
      Function<String, Memory> memories,
      Allowance allowance) {
    this.change = change;
    this.plan = plan;
    this.operator = operator;
    var files = change.repository().diff(change.base(), change.head(), operator.limits());
    if (files.isEmpty()) {
      throw new AuditException(
          "There is nothing to audit: the change does not differ from its base. Check the branch"
              + " and the base");
    }
    tiers = Tiers.of(change, files, plan.settings());
    survey = Survey.of(change, files, tiers);
    guards = Guards.of(change, survey.written());
    lineup = new Lineup(survey, tiers, request, plan.depth());

    memory = memories.apply("audit");
    huntMemory = memories.apply(BugHunt.NAME);
    earlier =
        memory
            .notes(Notes.class)
            .orElseGet(() -> new Notes(HuntLog.EMPTY, Fixes.none(guards), Set.of(), Map.of()));
    log = earlier.hunt().told(request.hunt());
    fixes = earlier.fixes();
    PunchList.spreadDeclines(earlier.entries(), memory);
    caller = new Caller(operator.limits(), allowance);
    lanes = new Review(change, lineup, plan, operator, memory, caller);
  }

  /** Of the lanes; whether the hunt follows depends on what they find. */
  public Forecast forecast() {
    return lanes.forecast();
  }

  /**
   * Goes through every step.
   *
   * @param evidence adds what was learnt without a model. Its findings join the punch list, and its
   *     checks say whether the branch is green.
   * @param sandbox where the project's checks and the lanes' blockers are run, if they are to be
   */
  public Result run(
      UnaryOperator<Result> evidence,
      Optional<Sandbox> sandbox,
      Arbiter arbiter,
      Consumer<String> progress) {
    progress.accept(lineup.announcement());
    if (survey.size().large() && !log.hunted() && log.wish() == HuntWish.UNSAID) {
      progress.accept(
          "This is a large change and an expensive pass. The bug hunt will follow by itself, unless"
              + " you opt out");
    }
    var found = evidence.apply(lanes.run(sandbox, progress));
    var list = new PunchList(found, earlier.accepted(), memory);
    fixes = fixes.after(list.entries(), guards);
    // A fix is reported once, so it is noted before anything can stop the run.
    keepNotes(list);
    arbiter.sort(list);

    var triggers = Triggers.of(survey, fixes);
    var decision = log.decide(triggers, list.outstanding());
    log = decision.log();
    keepNotes(list);
    if (decision.stage() == Stage.OFFERED) {
      decision =
          arbiter
              .wantsHunt(huntAt(Stage.OFFERED, triggers), fixes.cleared())
              .map(log::answered)
              .orElse(decision);
      log = decision.log();
      keepNotes(list);
    }
    var stage = decision.due() ? hunt(list, arbiter, progress) : decision.stage();

    return list.result()
        .with(
            new Audit(
                Preconditions.of(change, found.checks()),
                survey.size(),
                survey.risks(),
                survey.stacks().stream().map(Stack::name).toList(),
                lineup.isLight(),
                lineup.lanes(),
                survey.bypasses(),
                list.acceptedIds(),
                fixes.cleared(),
                huntAt(stage, triggers)),
            list.entries());
  }

  /** Whether {@link #run} lost an answer to an outage, so that a later run may do better. */
  public boolean metOutage() {
    return lanes.metOutage() || huntMetOutage;
  }

  private Stage hunt(PunchList list, Arbiter arbiter, Consumer<String> progress) {
    progress.accept(log.last());
    var unfocused = new Plan(plan.settings(), plan.depth(), "");
    var review =
        new Review(
            change, new BugHunt(tiers), unfocused, operator, huntMemory, caller.forNextPass());
    var hunt = review.run(progress);
    huntMetOutage = review.metOutage();
    var known =
        list.result().findings().stream().map(Finding::findingId).collect(Collectors.toSet());
    var caught =
        hunt.findings().stream()
            .filter(finding ->
                finding.stands() && !finding.byDetector() && !known.contains(finding.findingId()))
            .toList();
    var gaps = BugHunt.gapsOf(hunt, list.result());
    list.add(hunt, caught, gaps);
    // Later audits follow these findings with their own, so no further hunt is needed to see a fix.
    memory.keep(memory.history().with(caught, huntMemory.history()));
    log = gaps.isEmpty() ? log.finished() : log;
    keepNotes(list);
    if (!caught.isEmpty()) {
      arbiter.sortAfterHunt(list);
      keepNotes(list);
    }
    return gaps.isEmpty() ? Stage.RAN : Stage.FAILED;
  }

  private Audit.Hunt huntAt(Stage stage, Triggers triggers) {
    return new Audit.Hunt(stage, triggers.fired(), fixes.inDoubt(), log.lines());
  }

  private void keepNotes(PunchList list) {
    memory.keepNotes(new Notes(log, fixes, list.acceptedFindings(), list.sharedEntries()));
  }
}
