package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.clip;
import static dev.gauntlet.result.Wording.count;
import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Finding.State;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import dev.gauntlet.result.Wording;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A result in one line of plain text: the verdict, the counts, and the worst finding or cause. */
public final class Title {
  private static final int LONGEST = 200;

  private Title() {}

  public static String of(Result result, Audience audience) {
    var counts = counts(result);
    if (result.acceptance() != null) {
      return counts;
    }
    var detail = result.verdict() == Verdict.INCOMPLETE ? cause(result) : worst(result, audience);
    var separator = counts.contains(":") ? " · " : ": ";
    var pending =
        result.checks().stream().anyMatch(check -> check.result() == Check.Outcome.PENDING)
            ? " · CI pending"
            : "";
    return clip(
            counts
                + detail
                    .map(Plain::line)
                    .filter(text -> !text.isEmpty())
                    .map(text -> separator + text)
                    .orElse(""),
            LONGEST - pending.length())
        + pending;
  }

  /** The part of the title that holds no untrusted text. */
  public static String counts(Result result) {
    if (result.acceptance() != null) {
      return result.acceptance().tally();
    }
    if (result.audit() != null && result.readSomething()) {
      return Wording.joined(
              "; ",
              AuditSections.counts(result.findings()),
              tally(result, Finding::blocksButForDecline, "declined must-fix finding"),
              result.gaps().isEmpty() ? "" : "audit incomplete")
          + progress(result);
    }
    var notes = tally(result, finding -> finding.stands() && !finding.blocks(), "note");
    var declined = tally(result, Finding::blocksButForDecline, "declined blocker");
    return switch (result.verdict()) {
      case REQUEST_CHANGES ->
          headline(
                  "Changes requested",
                  tally(result, Finding::blocks, "blocker"),
                  notes,
                  declined,
                  result.gaps().isEmpty() ? "" : "review incomplete")
              + progress(result);
      case INCOMPLETE ->
          result.readSomething()
              ? headline("Incomplete", unread(result), declined)
              : headline("Not reviewed", declined);
      case APPROVE ->
          result.readSomething()
              ? approval(result, notes, declined) + progress(result)
              : headline("Nothing to review", notes, declined);
    };
  }

  private static String approval(Result result, String notes, String declinedBlockers) {
    if (result.number(State.FIXED) == result.findings().size()) {
      return "No findings in "
          + count(result.coverage().stream().filter(Coverage::wasRead).count(), "file");
    }
    var declinedNotes =
        tally(
            result,
            finding -> finding.state() == State.DECLINED && !finding.blocksButForDecline(),
            "declined note");
    return headline("No blockers", notes, declinedBlockers, declinedNotes);
  }

  private static String unread(Result result) {
    var skipped = result.coverage().stream().filter(not(Coverage::wasRead)).count();
    return skipped == 0
        ? ""
        : String.format(
            Locale.ROOT,
            "%,d of %s not reviewed",
            skipped,
            count(result.coverage().size(), "file"));
  }

  private static String progress(Result result) {
    var fixed = result.number(State.FIXED);
    var progress = Wording.joined(", ", novelty(result), fixed == 0 ? "" : fixed + " fixed");
    return progress.isEmpty() ? "" : " (" + progress + ")";
  }

  /** How many of the findings that stand are new, once there are earlier ones to tell them from. */
  private static String novelty(Result result) {
    var fresh = result.number(State.NEW);
    var open = result.number(State.OPEN);
    if (fresh == 0) {
      return open == 0 ? "" : "nothing new";
    }
    return open + result.number(State.FIXED) == 0 ? "" : fresh + " new";
  }

  private static String headline(String verdict, String... counts) {
    return Wording.joined(": ", verdict, Wording.joined(", ", counts));
  }

  private static String tally(Result result, Predicate<Finding> which, String noun) {
    var number = result.findings().stream().filter(which).count();
    return number == 0 ? "" : count(number, noun);
  }

  private static Optional<String> worst(Result result, Audience audience) {
    return result.findings().stream()
        .filter(Finding::stands)
        .min(
            comparing(Finding::severity)
                .thenComparing(finding -> !audience.maySee(finding))
                .thenComparing(Finding::state))
        .map(finding -> audience.maySee(finding) ? finding.title() : "Security finding withheld");
  }

  private static Optional<String> cause(Result result) {
    var notes = result.coverage().stream().filter(row -> !row.wasRead()).map(Coverage::note);
    return Stream.concat(notes.filter(Objects::nonNull), result.gaps().stream()).findFirst();
  }
}
