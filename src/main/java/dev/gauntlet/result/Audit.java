package dev.gauntlet.result;

import java.util.List;

/**
 * What the result of an audit has beside that of a review.
 *
 * @param light whether one reviewer took all the lanes that ran
 * @param accepted the ids of the open findings that the author has agreed to fix
 * @param fixes the entries that were cleared since the first audit
 */
public record Audit(
    List<Precondition> preconditions,
    Size size,
    List<Risk> risks,
    List<String> stacks,
    boolean light,
    List<Lane> lanes,
    List<Bypass> bypasses,
    List<String> accepted,
    List<Fix> fixes,
    Hunt hunt) {

  public Audit under(List<Precondition> newPreconditions) {
    return new Audit(
        newPreconditions, size, risks, stacks, light, lanes, bypasses, accepted, fixes, hunt);
  }

  public record Precondition(String name, Status status, String note) {
    public enum Status implements Worded {
      MET,
      UNMET,
      UNKNOWN
    }
  }

  /** Insertions plus deletions, without generated files. */
  public record Size(long lines, int files) {
    public static final int EASY_TO_REVIEW = 400;

    public boolean large() {
      return lines > EASY_TO_REVIEW;
    }
  }

  /** A line of the risk note. */
  public record Risk(String path, List<String> categories) {}

  /** {@code reason} says why it ran, or why not. */
  public record Lane(String name, boolean ran, String reason) {}

  /** An added call that writes past validation. Its {@code risk} follows from its file's place. */
  public record Bypass(String path, int line, String call, Level risk) {
    public enum Level implements Worded {
      HIGH,
      MEDIUM,
      LOW
    }
  }

  public record Fix(String findingId, Band band, boolean guardRewrite) {}

  /**
   * The fresh-eyes pass.
   *
   * @param triggers those that have fired so far
   * @param guardsInDoubt files whose guards changed, though none of their entries was cleared
   * @param decisions every line that the audits of this change have left, oldest first
   */
  public record Hunt(
      Stage stage, List<String> triggers, List<String> guardsInDoubt, List<String> decisions) {
    public enum Stage implements Worded {
      /** It is for the final state, and fixes are still to come. */
      WAITING,
      OFFERED,
      OPTED_OUT,
      RAN,
      FAILED
    }
  }
}
