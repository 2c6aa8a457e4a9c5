package dev.gauntlet.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A candidate held against a contract.
 *
 * @param candidate the commit that was judged; with uncommitted work, its tree
 * @param verification the commands and judgements that were really carried out
 * @param iterations a loop's attempts
 * @param nextAction absent once it is verified
 */
public record Acceptance(
    Status status,
    List<Ruling> criteria,
    String base,
    String candidate,
    List<Work> workGraph,
    List<Check> verification,
    List<Attempt> iterations,
    List<String> limitations,
    @Nullable String nextAction,
    Usage usage) {

  public enum Status {
    VERIFIED,
    PARTIAL,
    BLOCKED,
    EXHAUSTED;

    @JsonValue
    public String word() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
  }

  public enum Outcome implements Worded {
    PASS,
    FAIL,
    UNVERIFIED
  }

  /** One criterion's result on the candidate, with what was observed. */
  public record Ruling(
      String id, String outcome, boolean mandatory, Outcome result, List<String> evidence) {
    public boolean blocks() {
      return mandatory && result == Outcome.FAIL;
    }
  }

  /** {@code beside} are the items that were in flight at the same time. */
  public record Work(
      String id, String outcome, List<String> after, List<String> beside, String state) {}

  /** {@code failed} are the ids of the mandatory criteria that it did not meet. */
  public record Attempt(
      String work, int number, String candidate, List<String> failed, String note) {}

  /** "Exhausted: 2 of 3 mandatory criteria pass". */
  public String tally() {
    var mandatory = criteria.stream().filter(Ruling::mandatory).toList();
    var passed = mandatory.stream().filter(ruling -> ruling.result() == Outcome.PASS).count();
    return criteria.isEmpty()
        ? status.word() + ": no specification to judge by"
        : "%s: %d of %d mandatory %s"
            .formatted(
                status.word(),
                passed,
                mandatory.size(),
                mandatory.size() == 1 ? "criterion passes" : "criteria pass");
  }

  /**
   * A failure with no attempt left exhausts; short of one, anything unverified leaves it partial.
   */
  public static Status statusOf(List<Ruling> rulings) {
    if (rulings.stream().anyMatch(Ruling::blocks)) {
      return Status.EXHAUSTED;
    }
    return rulings.stream().allMatch(ruling -> !ruling.mandatory || ruling.result == Outcome.PASS)
        ? Status.VERIFIED
        : Status.PARTIAL;
  }
}
