package dev.gauntlet.result;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A defect in the change. One about the change as a whole has no path and no line.
 *
 * @param line counted in the head, or in the base where {@code side} says so
 * @param suggestion code to put in place of the quoted lines
 * @param patch the suggestion as a unified diff that applies to the head
 * @param stateNote why it counts as fixed, why it was declined, or that a new one was missed
 *     earlier
 * @param folded whether reports put it below the first screen
 * @param reproduction Gauntlet's own test of it
 */
public record Finding(
    String findingId,
    @Nullable String path,
    @Nullable Integer line,
    @Nullable Integer endLine,
    Side side,
    Severity severity,
    double confidence,
    String title,
    String body,
    String agent,
    String reasoning,
    @Nullable String quote,
    String recommendation,
    @Nullable String suggestion,
    @Nullable String patch,
    Trigger trigger,
    Surface surface,
    boolean security,
    State state,
    @Nullable String stateNote,
    @Nullable String declinedBy,
    Verification verification,
    boolean folded,
    @Nullable Reproduction reproduction) {

  /** The {@code agent} of what an exact check found. */
  public static final String DETECTOR = "detector";

  /** The order of a result: what stands and is unfolded first, then by severity. */
  public static final Comparator<Finding> ORDER =
      comparing((Finding finding) -> !finding.stands())
          .thenComparing(Finding::folded)
          .thenComparing(Finding::severity);

  /** Only a finding in a deleted file is on the base's side. */
  public enum Side implements Worded {
    HEAD,
    BASE
  }

  /** How the failing input is known: worked through, seen in a run, or only plausible. */
  public enum Trigger implements Worded {
    CONSTRUCTED,
    REPRODUCED,
    INFERRED
  }

  /** Whether the fault lies in what the change set out to do, or beside it. */
  public enum Surface implements Worded {
    IN,
    ADJACENT
  }

  public enum State implements Worded {
    NEW,
    OPEN,
    FIXED,
    DECLINED
  }

  /** {@code UNVERIFIED} means that the second look was due and failed. */
  public enum Verification implements Worded {
    VERIFIED,
    UNVERIFIED,
    NOT_NEEDED
  }

  /** This finding with its test, which never takes anything away. */
  public Finding tested(Reproduction test) {
    return edited(copy -> {
      copy.trigger = test.outcome() == Reproduction.Outcome.SHOWN ? Trigger.REPRODUCED : trigger;
      copy.reproduction = test;
    });
  }

  /** This finding as verification and ranking leave it. */
  public Finding judged(Severity newSeverity, Verification newVerification, boolean newFolded) {
    return edited(copy -> {
      copy.severity = newSeverity;
      copy.verification = newVerification;
      copy.folded = newFolded;
    });
  }

  public Finding withFolded(boolean newFolded) {
    return judged(severity, verification, newFolded);
  }

  /** This finding as the earlier reviews of its change know it. */
  public Finding known(String id, State newState, @Nullable String note, @Nullable String by) {
    return edited(copy -> {
      copy.findingId = id;
      copy.state = newState;
      copy.stateNote = note;
      copy.declinedBy = by;
    });
  }

  /** This finding where its code stands now. */
  public Finding at(
      @Nullable String newPath,
      @Nullable Integer newLine,
      @Nullable Integer newEndLine,
      @Nullable String newPatch) {
    return edited(copy -> copy.at(newPath, newLine, newEndLine).patch = newPatch);
  }

  public Finding withBody(String newBody) {
    return edited(copy -> copy.body = newBody);
  }

  private Finding edited(Consumer<FindingBuilder> edit) {
    var copy = new FindingBuilder(this);
    edit.accept(copy);
    return copy.build();
  }

  public Finding declined(Decline decline) {
    return known(
        findingId,
        State.DECLINED,
        decline.reason().isBlank() ? null : decline.reason(),
        decline.by());
  }

  public boolean byDetector() {
    return agent.equals(DETECTOR);
  }

  /** Neither fixed nor declined. */
  public boolean stands() {
    return state == State.NEW || state == State.OPEN;
  }

  public boolean blocks() {
    return severity.blocks() && stands();
  }

  public boolean blocksButForDecline() {
    return severity.blocks() && state == State.DECLINED;
  }

  /** Whether it is new, on lines that an earlier review had read. */
  public boolean missedEarlier() {
    return state == State.NEW && stateNote != null;
  }
}
