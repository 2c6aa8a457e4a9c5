package dev.gauntlet.acceptance.loop;

import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.result.Acceptance;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One state of an item of work, as judged: its start, or what an attempt left. It is stored as
 * JSON.
 *
 * @param tree what the producer left
 * @param allowed whether it kept to the paths that it may write
 */
record Step(String tree, boolean allowed, Rulings rulings, String note) {
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          "\\d+([.,:]\\d+)*"
              + " ?(m?s|sec(ond)?s?)\\b|\\d\\d:\\d\\d:\\d\\d\\S*|0x\\p{XDigit}+|\\p{XDigit}{12,}|/tmp/\\S+|(?<=duration_ms:?"
              + " )\\S+");

  /** What the next attempt builds on. The start is always allowed. */
  static Step lastAllowed(List<Step> steps) {
    return steps.reversed().stream().filter(Step::allowed).findFirst().orElseThrow();
  }

  Acceptance.Attempt asAttempt(WorkItem work, int number) {
    return new Acceptance.Attempt(
        work.id(),
        number,
        tree,
        failed(),
        allowed ? note : rulings.failures().getFirst().evidence().getFirst());
  }

  List<String> failed() {
    return rulings.failedIds();
  }

  boolean passes() {
    return failed().isEmpty();
  }

  /** The same for failures that differ only in timings, addresses and the like. */
  String symptoms() {
    return INCIDENTAL
        .matcher(
            rulings.failures().stream()
                .map(ruling -> ruling.id() + ruling.evidence())
                .toList()
                .toString())
        .replaceAll("");
  }

  long passed() {
    return rulings.criteria().stream()
        .filter(ruling -> ruling.mandatory() && ruling.result() == Acceptance.Outcome.PASS)
        .count();
  }
}
