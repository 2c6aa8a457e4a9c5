package dev.gauntlet.review.prompt;

import dev.gauntlet.review.context.Passage;
import dev.gauntlet.review.context.Selection;
import java.util.List;

/** Text for a prompt, and the code that went into it. */
public record Brief(String text, List<Selection> selections) {
  public static final Brief NONE = new Brief("", List.of());

  /** What an answer about the changed file {@code path} rests on. */
  public List<Passage> passagesFor(String path) {
    return selections.stream().flatMap(selection -> selection.passagesFor(path)).toList();
  }

  Brief after(String prose) {
    return new Brief(prose + text, selections);
  }
}
