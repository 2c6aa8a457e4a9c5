package dev.gauntlet.review.read;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Failure;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.prompt.Brief;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Has one persona read one batch. */
public final class Reader {

  private static final int MOST_LOOKUP_ROUNDS = 2;
  private static final int MOST_SPLITS = 5;

  /** Each cut-off answer costs the whole output limit, so it is tried less often. */
  private static final int MOST_SPLITS_AFTER_CUT_OFF = 1;

  private final Caller caller;
  private final Briefing briefing;
  private final Anchors anchors;
  private final String focus;

  private final String instructions;
  private final AnswerFormat<Draft> format;

  public Reader(
      Caller caller, Briefing briefing, Anchors anchors, String focus, Procedure procedure) {
    instructions = procedure.instructions();
    format = procedure.wantsObservations() ? Draft.WITH_OBSERVATIONS : Draft.FORMAT;
    this.caller = caller;
    this.briefing = briefing;
    this.anchors = anchors;
    this.focus = focus;
  }

  public Prompt prompt(Assignment assignment) {
    var paths = assignment.paths();
    var files =
        paths.equals(assignment.batch().paths())
            ? "every CHANGED FILE above"
            : paths.stream().map(Listing::quoted).collect(joining(", "));
    var asked =
        focus.isEmpty()
            ? ""
            : "\nA maintainer asks you to look first at this: " + Listing.quoted(focus);
    return new Prompt(
        instructions,
        assignment.brief().text(),
        "End of the data.\n\n"
            + assignment.member().persona().brief()
            + asked
            + "\nYour files: "
            + files
            + ".");
  }

  /** All that {@code member} is told, apart from the code. */
  String fingerprint(Panel.Member member) {
    return Fingerprint.of(
        instructions,
        Draft.SCHEMA,
        member.persona().brief(),
        focus,
        member.seat().map(Fingerprint::of));
  }

  /** Why {@code member} cannot be asked about {@code batch}; this spares gathering its context. */
  Optional<String> obstacle(Panel.Member member, Batch batch) {
    if (member.seat().isEmpty()) {
      return Optional.of(Caller.NO_MODEL);
    }
    return batch.tokens() > batch.room().code()
        ? Optional.of("it has a line that is too long for the model's context")
        : caller.obstacle(batch.tokens());
  }

  boolean mayAfford(long inputTokens) {
    return caller.obstacle(inputTokens).isEmpty();
  }

  List<Reading> read(Assignment assignment, Optional<Runnable> whenBegun) {
    return read(assignment, whenBegun, 0);
  }

  private List<Reading> read(Assignment assignment, Optional<Runnable> whenBegun, int splits) {
    return switch (ask(assignment, prompt(assignment), Optional.empty(), whenBegun, 0)) {
      case Reply.Given<Draft> first -> List.of(withLookups(assignment, first));
      case Reply.Failed<Draft> failed when maySplit(failed, splits) ->
          inPieces(assignment, failed, splits);
      case Reply.Failed<Draft> failed -> List.of(assignment.failed(failed.cause()));
    };
  }

  /** A draft that waits for look-ups is not held to account yet. */
  private Reply<Draft> ask(
      Assignment assignment,
      Prompt prompt,
      Optional<Question.Revision> revision,
      Optional<Runnable> whenBegun,
      int round) {
    Function<Draft, List<String>> flaws =
        draft ->
            round < MOST_LOOKUP_ROUNDS && !draft.wanted().isEmpty()
                ? List.of()
                : draft.flaws(assignment.paths(), anchors);
    return caller.ask(
        assignment.member().seat().orElseThrow(),
        new Question<>(prompt, revision, format, flaws, whenBegun));
  }

  private Reading withLookups(Assignment assignment, Reply.Given<Draft> first) {
    var paths = assignment.paths();
    var prompt = prompt(assignment);
    var last = first;
    var shown = new ArrayList<>(List.of(assignment.brief()));
    for (var round = 1; round <= MOST_LOOKUP_ROUNDS && !last.value().wanted().isEmpty(); round++) {
      shown.add(briefing.lookedUp(last.value().wanted(), paths, assignment.batch().room()));
      prompt = prompt.followedBy(shown.getLast().text());
      var request =
          "Revise the draft with what the look-ups show, and answer again in full."
              + (round == MOST_LOOKUP_ROUNDS ? " No further look-up will be made." : "");
      switch (ask(
          assignment,
          prompt,
          Optional.of(new Question.Revision(last.text(), request)),
          Optional.empty(),
          round)) {
        case Reply.Given<Draft> next -> last = next;
        case Reply.Failed<Draft> failed -> {
          return done(
              assignment,
              last,
              shown,
              (row, _) ->
                  Coverage.skipped(
                      row.path(), "its look-ups came to nothing, because " + failed.cause()));
        }
      }
    }
    return done(
        assignment,
        last,
        shown,
        (row, lookups) ->
            row.with(
                new Coverage(
                    row.path(),
                    row.outcome(),
                    "the reviewer still wanted look-ups after the last round: " + lookups)));
  }

  private Reading done(
      Assignment assignment,
      Reply.Given<Draft> reply,
      List<Brief> shown,
      BiFunction<Coverage, String, Coverage> whenWaiting) {
    var draft = reply.value();
    var paths = assignment.paths();
    var rows =
        draft.rowsFor(paths, anchors).stream()
            .map(row -> {
              var waiting = draft.wantedFor(row.path(), paths, anchors);
              return waiting.isEmpty()
                  ? row
                  : whenWaiting.apply(
                      row, Wording.some(waiting.stream().map(Lookup::describe).toList(), 3));
            });
    var grounds =
        paths.stream()
            .collect(
                toMap(
                    path -> path,
                    path ->
                        shown.stream()
                            .flatMap(brief -> brief.passagesFor(path).stream())
                            .toList()));
    return new Reading.Done(
        assignment.member(),
        reply.route(),
        rows.toList(),
        draft.findings(),
        draft.observedBy(assignment.member().persona().name()),
        grounds);
  }

  private static boolean maySplit(Reply.Failed<Draft> failed, int splits) {
    return failed.wasTooLarge()
        && splits
            < (failed.failure().orElseThrow() == Failure.CUT_OFF
                ? MOST_SPLITS_AFTER_CUT_OFF
                : MOST_SPLITS);
  }

  private List<Reading> inPieces(Assignment whole, Reply.Failed<Draft> failed, int splits) {
    var readings = new ArrayList<Reading>();
    for (var batch : whole.batch().smaller(Prompt.estimateTokens(whole.brief().text()))) {
      if (Assignment.concerns(whole.member(), batch)) {
        var piece = new Assignment(whole.member(), batch, briefing.forReviewers(batch));
        readings.addAll(
            piece.brief().text().equals(whole.brief().text())
                ? List.of(piece.failed(failed.cause()))
                : read(piece, Optional.empty(), splits + 1));
      }
    }
    return readings;
  }
}
