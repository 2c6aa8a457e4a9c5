package dev.gauntlet.browser;

import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Worded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever decides where a walk goes. It is asked anew each time, and needs no memory. */
public interface Guide {
  /** The most times that one walk asks. */
  int MOST_TURNS = 8;

  /** Throws {@link Silent}. */
  Move next(Sight sight);

  /** The guide could not answer. The walk is skipped, with the message as its reason. */
  final class Silent extends RuntimeException {
    public Silent(String message) {
      super(message);
    }
  }

  /**
   * All but the errand comes from the page: it is masked and bounded, and not to be trusted.
   *
   * @param page the accessibility tree, where each control has a number in brackets
   * @param refused the origins that pages asked for and may not reach
   * @param turnsLeft after this one
   */
  record Sight(
      String errand,
      List<String> steps,
      String page,
      List<String> consoleErrors,
      List<String> refused,
      int turnsLeft) {}

  /**
   * What to do next, or the end.
   *
   * @param seen what matters on this page; at the end, the reason for the result
   * @param result counts only without actions, whose effect nobody has seen yet
   */
  record Move(String seen, List<Action> actions, Preview.@Nullable Outcome result) {}

  /** One thing to do, perhaps to the {@code control} with that number on the page. */
  record Action(Kind kind, @Nullable Integer control, @Nullable String text) {}

  enum Kind implements Worded {
    OPEN,
    CLICK,
    HOVER,
    TYPE,
    SELECT,
    PRESS,
    WAIT,
    MORE
  }
}
