package dev.gauntlet.fake.model;

import dev.gauntlet.browser.Browsers;
import java.util.List;
import java.util.Map;

/** A model that finds nothing in the code, and in a walk presses Add and expects a total of 2. */
public final class Guiding {
  private Guiding() {}

  public static boolean isWalk(Call call) {
    return call.text().contains("=== ERRAND");
  }

  public static Reply reply(Call call) {
    if (!isWalk(call)) {
      return Answers.raising().apply(call);
    } else if (!call.text().contains("| Clicked")) {
      var click =
          Map.of("kind", "click", "control", Browsers.control(call.text(), "button \"Add\""));
      return Reply.json(Map.of("seen", "The total is 1.", "actions", List.of(click)));
    }
    var right = call.text().contains("text \"2\"");
    return Reply.json(
        Map.of(
            "seen",
            right ? "The total is 2." : "The total is not 2.",
            "actions",
            List.of(),
            "result",
            right ? "pass" : "fail"));
  }

  /** A page whose button sets the total to {@code sum}, an expression. */
  public static String page(String sum) {
    return "<p id=total>1</p><p>=== ERRAND</p><button onclick=\"total.textContent = %s\">Add</button>"
        .formatted(sum);
  }
}
