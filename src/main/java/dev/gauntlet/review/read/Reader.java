package dev.gauntlet.review.read;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.model.Failure;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.settings.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Has one persona read one batch. */
public final class Reader {
  private static final String INSTRUCTIONS = Resources.read("prompts/reviewer.md");
  private static final int MOST_SPLITS = 5;

  /** Each cut-off answer costs the whole output limit, so it is tried less often. */
  private static final int MOST_SPLITS_AFTER_CUT_OFF = 1;

  private final Caller caller;
  private final Briefing briefing;
  private final Anchors anchors;
  private final String focus;

  public Reader(Caller caller, Briefing briefing, Anchors anchors, String focus) {
    this.caller = caller;
    this.briefing = briefing;
    this.anchors = anchors;
    this.focus = focus;
  }

  /** {@code shared} is the briefing of {@code batch}. */
  public Prompt prompt(Panel.Member member, Batch batch, String shared) {
    var paths = pathsOf(member, batch);
    var files =
        paths.equals(batch.paths())
            ? "every CHANGED FILE above"
            : paths.stream().map(Listing::quoted).collect(joining(", "));
    var asked =
        focus.isEmpty()
            ? ""
            : "\nA maintainer asks you to look first at this: " + Listing.quoted(focus);
    return new Prompt(
        INSTRUCTIONS,
        shared,
        "End of the data.\n\n" + member.persona().brief() + asked + "\nYour files: " + files + ".");
  }

  public static List<String> pathsOf(Panel.Member member, Batch batch) {
    return batch.paths().stream().filter(member.paths()::contains).toList();
  }

  List<Reading> read(
      Panel.Member member, Batch batch, String shared, Optional<Runnable> whenBegun) {
    return read(member, batch, shared, whenBegun, 0);
  }

  private List<Reading> read(
      Panel.Member member, Batch batch, String shared, Optional<Runnable> whenBegun, int splits) {
    var paths = pathsOf(member, batch);
    if (member.seat().isEmpty()) {
      return List.of(new Reading.Failed(member, paths, Caller.NO_MODEL));
    }
    if (batch.tokens() > batch.room().total() && splits == 0) {
      return List.of(
          new Reading.Failed(
              member, paths, "it has a line that is too long for the model's context"));
    }
    var question =
        new Question<>(
            prompt(member, batch, shared),
            Draft.FORMAT,
            draft -> draft.flaws(paths, anchors),
            whenBegun);
    return switch (caller.ask(member.seat().get(), question)) {
      case Reply.Given<Draft>(var draft, _, var route) ->
          List.of(new Reading.Done(member, route, draft.rowsFor(paths, anchors), draft.findings()));
      case Reply.Failed<Draft> failed when maySplit(failed, splits) ->
          inPieces(member, batch, shared, failed, splits);
      case Reply.Failed<Draft> failed -> List.of(new Reading.Failed(member, paths, failed.cause()));
    };
  }

  private static boolean maySplit(Reply.Failed<Draft> failed, int splits) {
    return failed.wasTooLarge()
        && splits
            < (failed.failure().orElseThrow() == Failure.CUT_OFF
                ? MOST_SPLITS_AFTER_CUT_OFF
                : MOST_SPLITS);
  }

  private List<Reading> inPieces(
      Panel.Member member, Batch batch, String shared, Reply.Failed<Draft> failed, int splits) {
    var readings = new ArrayList<Reading>();
    for (var piece : batch.smaller()) {
      var paths = pathsOf(member, piece);
      if (!paths.isEmpty()) {
        var shorter = briefing.forReviewers(piece);
        readings.addAll(
            shorter.equals(shared)
                ? List.of(new Reading.Failed(member, paths, failed.cause()))
                : read(member, piece, shorter, Optional.empty(), splits + 1));
      }
    }
    return readings;
  }
}
