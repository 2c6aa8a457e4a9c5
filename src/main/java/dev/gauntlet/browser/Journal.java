package dev.gauntlet.browser;

import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a walk has met so far, masked and bounded. */
final class Journal {
  private static final int MOST_OF_A_KIND = 20;
  private static final int MOST_STEPS = 120;

  private final List<String> steps = new ArrayList<>();
  private final Set<String> errors = new LinkedHashSet<>();
  private final Set<String> refused = new LinkedHashSet<>();
  private final List<String> screenshots = new ArrayList<>();

  void step(String text) {
    add(steps, text, MOST_STEPS);
  }

  void error(String text) {
    add(errors, text, MOST_OF_A_KIND);
  }

  void refusal(String address) {
    add(refused, Site.originOf(address), MOST_OF_A_KIND);
  }

  void screenshot(String png) {
    screenshots.add(png);
  }

  Guide.Sight sight(String errand, String page, int turnsLeft) {
    return new Guide.Sight(
        errand, List.copyOf(steps), page, List.copyOf(errors), List.copyOf(refused), turnsLeft);
  }

  Walk ended(Preview.Outcome result, String notes, boolean concluded) {
    return new Walk(
        result,
        Wording.sentence(line(notes, 1_000)),
        List.copyOf(steps),
        List.copyOf(errors),
        List.copyOf(refused),
        List.copyOf(screenshots),
        concluded);
  }

  /** Masked first: a secret that is cut or folded may no longer look like one. */
  static String line(String text, int most) {
    return Wording.clip(Secrets.mask(text).replaceAll("(?U)\\s+", " ").strip(), most);
  }

  private static void add(Collection<String> lines, String text, int most) {
    if (lines.size() < most) {
      lines.add(line(text, 500));
    }
  }
}
