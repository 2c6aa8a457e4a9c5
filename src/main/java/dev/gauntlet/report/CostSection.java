package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;

import dev.gauntlet.result.Usage;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** What a review spent, and what memory spared it. */
final class CostSection {
  private CostSection() {}

  static Section of(Usage usage) {
    var told = new StringJoiner(" ");
    told.add(
        String.format(
            Locale.ROOT,
            "%s in (%,d cached) and %,d out, in %,.1f s.",
            count(usage.inputTokens(), "token"),
            usage.cachedTokens(),
            usage.outputTokens(),
            usage.durationMs() / 1000.0));
    if (usage.cost() != null) {
      told.add("That costs " + Wording.amount(usage.cost()) + " at the configured prices.");
    }
    if (usage.rememberedFiles() > 0) {
      told.add(count(usage.rememberedFiles(), "file") + " remembered from earlier readings.");
    }
    var calls = usage.calls() == 0 ? "no model call" : count(usage.calls(), "model call");
    return new Section(
        "Cost (" + calls + ")", "cost figure", List.of(Item.of(told.toString(), Item.Rank.METHOD)));
  }
}
