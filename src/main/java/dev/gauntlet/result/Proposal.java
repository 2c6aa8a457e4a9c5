package dev.gauntlet.result;

import java.util.List;

/**
 * What came of specifying a ticket.
 *
 * @param nextAction for a decline, its route
 * @param block the comment to post; empty unless it is admitted
 */
public record Proposal(
    Status status, String title, String nextAction, List<Section> sections, String block) {
  public enum Status implements Worded {
    ADMITTED,
    /** The ticket does not fit. */
    DECLINED,
    /** The specification is inadmissible, or too long. */
    REFUSED,
    /** A proof failed, or something that it needs is missing. */
    BLOCKED
  }

  public record Section(String title, List<Line> lines) {}

  /** Any part may be empty. {@code code} is a command, a name, or several lines of output. */
  public record Line(String lead, String code, String note) {
    public static Line of(String text) {
      return text.contains("\n") ? new Line("", text, "") : new Line(text, "", "");
    }
  }

  public static Proposal without(
      Status status, String title, List<String> reasons, String nextAction) {
    return new Proposal(
        status,
        title,
        nextAction,
        List.of(new Section("Why", reasons.stream().map(Line::of).toList())),
        "");
  }
}
