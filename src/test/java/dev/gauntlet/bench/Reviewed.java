package dev.gauntlet.bench;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import java.util.List;

/**
 * What a tool made of a case. Any tool's findings can be scored by saving them in this shape.
 *
 * @param billedInput tokens, with cache reads at a tenth
 */
record Reviewed(boolean blocks, List<Point> findings, long billedInput, long output, int chain) {

  record Point(String path, int line, String text, boolean folded) {}

  static Reviewed of(Result result) {
    var usage = result.usage();
    var points =
        result.findings().stream()
            .map(finding ->
                new Point(
                    requireNonNullElse(finding.path(), ""),
                    requireNonNullElse(finding.line(), 0),
                    String.join("\n", finding.title(), finding.body(), finding.recommendation()),
                    finding.folded()))
            .toList();
    return new Reviewed(
        result.verdict() == Verdict.REQUEST_CHANGES,
        points,
        usage.inputTokens() - usage.cachedTokens() * 9 / 10,
        usage.outputTokens(),
        usage.longestChain());
  }
}
