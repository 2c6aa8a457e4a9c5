package dev.gauntlet.review;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.anchor.Merge;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.ReadingOrder;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.detect.Detectors;
import dev.gauntlet.review.memory.Course;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.memory.Past;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.preview.PreviewWalk;
import dev.gauntlet.review.preview.Previews;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Headings;
import dev.gauntlet.review.read.Assignment;
import dev.gauntlet.review.read.FanOut;
import dev.gauntlet.review.read.Reader;
import dev.gauntlet.review.read.Reading;
import dev.gauntlet.review.read.Recollection;
import dev.gauntlet.review.reproduce.Proof;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.review.settled.Decisions;
import dev.gauntlet.review.verify.Grounds;
import dev.gauntlet.review.verify.Sieve;
import dev.gauntlet.review.verify.Verifier;
import dev.gauntlet.settings.OperatorSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One change under one plan: the pipeline, step by step. It publishes nothing. */
public final class Review {
  private final Change change;
  private final Procedure procedure;
  private final Plan plan;
  private final List<ChangedFile> files;
  private final OperatorSettings operator;
  private final FindingIds ids;
  private final Caller caller;
  private final Tiers tiers;
  private final List<Finding> detected;
  private final Panel panel;
  private final Memory memory;
  private final Past past;
  private final Recollection recollection;
  private final Recollection.Recalled recalled;
  private final List<Batch> batches;
  private final Briefing briefing;
  private final Anchors anchors;
  private final Reader reader;

  public Review(
      Change change, Plan plan, OperatorSettings operator, Memory memory, Allowance allowance) {
    this(change, Procedure.REVIEW, plan, operator, memory, allowance);
  }

  public Review(
      Change change,
      Procedure procedure,
      Plan plan,
      OperatorSettings operator,
      Memory memory,
      Allowance allowance) {
    this(change, procedure, plan, operator, memory, new Caller(operator.limits(), allowance));
  }

  /** Takes the steps that need no model. Throws {@link TooLargeException} past a limit. */
  public Review(
      Change change,
      Procedure procedure,
      Plan plan,
      OperatorSettings operator,
      Memory memory,
      Caller caller) {
    this.change = change;
    this.procedure = procedure;
    this.plan = plan;
    this.operator = operator;
    this.memory = memory;
    this.caller = caller;
    ids = new FindingIds(procedure.idPrefix());
    files = change.repository().diff(change.base(), change.head(), operator.limits());
    tiers = procedure.tiers(change, files, plan);
    past = new Past(change, files, tiers, memory, ids);
    detected = Detectors.scan(change, files, operator.defaults(), ids);
    panel = procedure.panel(tiers.read(), plan, operator);

    var known =
        procedure.tellsEarlierFindings()
            ? Stream.concat(detected.stream(), past.raisedByModels()).toList()
            : List.<Finding>of();
    briefing = new Briefing(change, plan.settings(), files, new Headings(panel, known));
    var quotable =
        procedure.failureModel().map(model -> model.among(tiers.read())).orElseGet(tiers::read);
    anchors = new Anchors(change, quotable);
    reader = new Reader(caller, briefing, anchors, plan.focus(), procedure);
    recollection =
        new Recollection(memory, reader, briefing, anchors, Detectors.maySteer(detected));
    var room = Room.sharedBy(panel.members().stream().flatMap(member -> member.seat().stream()));
    recalled =
        recollection.recall(panel, Batch.partsOf(ReadingOrder.of(tiers.read(), panel), room));
    batches = Batch.ofParts(recalled.unread(), room);
  }

  public Result run(Consumer<String> progress) {
    return run(Optional.empty(), progress);
  }

  /** Only with a {@code sandbox} is any code of the change run. */
  public Result run(Optional<Sandbox> sandbox, Consumer<String> progress) {
    var remembered = tiers.read().size() - recalled.unreadFiles();
    var readings = read(remembered, progress);
    var agents =
        new ArrayList<>(
            panel.members().stream().map(member -> Accounts.agent(member, readings)).toList());

    var merged = Merge.of(Reading.raisedIn(readings), anchors, ids);
    var course = past.meet(detected, merged.candidates());
    var sifted = sift(course, readings, agents, progress);
    var points =
        course.points(
            sifted.findings(), sifted.drops(), merged.comments(), Accounts.unread(tiers, readings));
    var findings = ranked(points.findings());
    var result =
        Result.of(
            change.base(),
            change.head(),
            Accounts.scope(tiers, agents, batches.size(), remembered),
            Accounts.coverage(tiers, readings, findings),
            new Result.Points(
                findings, points.comments(), points.suppressions(), Reading.observedIn(readings)),
            caller.usage(remembered));
    var proven = sandbox.map(it -> proof().addTo(result, it, progress)).orElse(result);
    if (Thread.currentThread().isInterrupted()) {
      throw Interrupts.cancelled();
    }
    // What a run showed holds for this head alone, so it is not kept for the next.
    course.keep(result, tiers.read());
    return proven;
  }

  /** What {@link #run} gave, with a walk through the preview out of the same budget. */
  public Result walk(Result result, Previews previews, Consumer<String> progress) {
    return new PreviewWalk(change, tiers.read(), briefing, operator, caller, memory)
        .addTo(result, previews, progress);
  }

  private List<Reading> read(int remembered, Consumer<String> progress) {
    progress.accept(
        "Reviewing %s with %s%s"
            .formatted(
                Wording.count(tiers.read().size(), "file"),
                Wording.count(panel.members().size(), "reviewer"),
                remembered == 0 ? "" : " (%d remembered)".formatted(remembered)));
    var fanOut =
        new FanOut(
            reader,
            briefing.forReviewers(batches),
            recollection,
            operator.limits().reviewers(),
            progress);
    return Stream.concat(
            recalled.readings().stream(), fanOut.read(recalled.panel(), batches).stream())
        .toList();
  }

  private Proof proof() {
    var seat = operator.seatFor(Persona.VERIFIER);
    return new Proof(
        change, procedure, plan, files, tiers.read(), briefing, caller, seat, memory, ids);
  }

  /** Adds the verifier to {@code agents} if it was due. */
  private Sieve.Sifted sift(
      Course course, List<Reading> readings, List<Scope.Agent> agents, Consumer<String> progress) {
    var candidates = course.toVerify();
    var seat = operator.seatFor(Persona.VERIFIER);
    if (seat.isEmpty() || candidates.isEmpty()) {
      return Sieve.Sifted.unsifted(candidates);
    }
    var grounds =
        new Grounds(
            procedure,
            Decisions.of(change, files, plan.settings()),
            Reading.observedIn(readings),
            candidates,
            seat.get());
    var verifier =
        new Verifier(caller, briefing, seat.get(), grounds, operator.limits().reviewers());
    var sifted =
        new Sieve(verifier, memory, plan)
            .sift(candidates, course.declined(), recalled.unread(), progress);
    if (sifted.wasDue()) {
      agents.add(
          Accounts.agent(
              Persona.VERIFIER,
              seat,
              Wording.count(candidates.size(), "candidate") + grounds.account(),
              sifted.routes(),
              sifted.failures()));
    }
    return sifted;
  }

  /** Whether {@link #run} lost an answer to an outage, so that a later run may do better. */
  public boolean metOutage() {
    return caller.metOutage();
  }

  /** The first round of calls; repairs and verification depend on the answers. */
  public Forecast forecast() {
    var briefs = briefing.forReviewers(batches);
    var prompts =
        batches.stream()
            .flatMap(batch -> {
              var shared = briefs.apply(batch);
              return recalled.panel().members().stream()
                  .filter(member -> Assignment.concerns(member, batch))
                  .map(member ->
                      reader.prompt(new Assignment(member, batch, shared)).estimatedTokens());
            })
            .toList();
    return new Forecast(
        change.base(),
        change.head(),
        panel.members().stream().map(Accounts::planned).toList(),
        tiers.included(),
        tiers.excluded(),
        tiers.spotCheck(),
        prompts.size(),
        prompts.stream().mapToLong(Long::longValue).sum());
  }

  /** Within a severity the verifier's order stands. A blocker is never folded. */
  private List<Finding> ranked(List<Finding> findings) {
    var floor = plan.settings().floor();
    return findings.stream()
        .map(finding ->
            finding.withFolded(
                !finding.severity().blocks()
                    && (finding.folded() || !finding.severity().isAtLeast(floor))))
        .sorted(Finding.ORDER)
        .toList();
  }
}
