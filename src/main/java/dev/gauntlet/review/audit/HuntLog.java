package dev.gauntlet.review.audit;

import dev.gauntlet.result.Audit.Hunt.Stage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one home of the rule for when the bug hunt runs. Its lines are only ever added to.
 *
 * @param hunted whether a hunt has finished; after that, only a request starts another
 */
record HuntLog(HuntWish wish, boolean hunted, List<String> lines) {
  static final HuntLog EMPTY = new HuntLog(HuntWish.UNSAID, false, List.of());

  private static final String DECISION = "Phase 4 decision: ";
  private static final String ACCEPTED = "Phase 4 answer: accepted";
  private static final String DECLINED = "Phase 4 answer: declined";
  private static final String UNFINISHED = "asked (unsure: fixes are still to come)";

  /** What is still open: nothing that holds the hunt up, a must-fix, or something accepted. */
  enum Outstanding {
    NOTHING,
    MUST_FIX,
    ACCEPTED
  }

  /** The hunt is {@code due} now, or else stays at {@code stage}. */
  record Decision(HuntLog log, Stage stage, boolean due) {}

  /** A wish also answers the question that is open. */
  HuntLog told(HuntWish said) {
    if (said == HuntWish.UNSAID) {
      return this;
    }
    var told = new HuntLog(said, hunted, lines);
    return awaitsAnswer() ? told.with(said == HuntWish.REQUESTED ? ACCEPTED : DECLINED) : told;
  }

  Decision decide(Triggers triggers, Outstanding outstanding) {
    if (wish == HuntWish.REQUESTED) {
      return outstanding == Outstanding.ACCEPTED && !hunted
          ? new Decision(noting(UNFINISHED).told(wish), Stage.WAITING, false)
          : run("user request");
    }
    if (hunted) {
      return new Decision(this, Stage.RAN, false);
    }
    var isFinalState = outstanding == Outstanding.NOTHING;
    if (wish == HuntWish.OPTED_OUT) {
      return isFinalState && triggers.byFixes()
          ? ask("opted out; risky by fixes")
          : new Decision(
              last().equals(DECLINED) ? this : noting("opted out up front"),
              Stage.OPTED_OUT,
              false);
    }
    if (!isFinalState) {
      return new Decision(noting(UNFINISHED), Stage.WAITING, false);
    }
    if (!triggers.fired().isEmpty()) {
      return run(String.join("; ", triggers.fired()));
    }
    return ask(
        triggers.guardInDoubt() ? "unsure: a later edit may have rewritten a guard" : "none fired");
  }

  /** What follows an answer to the offer that was just made. */
  Decision answered(boolean yes) {
    return new Decision(
        told(yes ? HuntWish.REQUESTED : HuntWish.OPTED_OUT),
        yes ? Stage.RAN : Stage.OPTED_OUT,
        yes);
  }

  HuntLog finished() {
    return new HuntLog(HuntWish.UNSAID, true, lines);
  }

  String last() {
    return lines.isEmpty() ? "" : lines.getLast();
  }

  private Decision run(String reason) {
    return new Decision(with(DECISION + "ran (" + reason + ")"), Stage.RAN, true);
  }

  private Decision ask(String reason) {
    var log = noting("asked (" + reason + ")");
    return new Decision(log, log.awaitsAnswer() ? Stage.OFFERED : Stage.OPTED_OUT, false);
  }

  private boolean awaitsAnswer() {
    return last().startsWith(DECISION + "asked");
  }

  /** A decision that still stands is not written again. */
  private HuntLog noting(String decision) {
    var line = DECISION + decision;
    var standing = lines.reversed().stream().filter(each -> each.startsWith(DECISION)).findFirst();
    return standing.equals(Optional.of(line)) ? this : with(line);
  }

  private HuntLog with(String line) {
    return new HuntLog(wish, hunted, Stream.concat(lines.stream(), Stream.of(line)).toList());
  }
}
