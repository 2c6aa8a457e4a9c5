package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.clip;
import static dev.gauntlet.result.Wording.count;
import static java.util.Comparator.comparing;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Finding.State;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A result in one line of plain text: the verdict, the counts, and the worst finding or cause. */
final class Title {
  private static final int LONGEST = 200;

  private Title() {}

  static String of(Result result, Audience audience) {
    var counts = counts(result);
    var detail = result.verdict() == Verdict.INCOMPLETE ? cause(result) : worst(result, audience);
    var separator = counts.contains(":") ? " · " : ": ";
    return clip(
        counts
            + detail
                .map(Plain::line)
                .filter(text -> !text.isEmpty())
                .map(text -> separator + text)
                .orElse(""),
        LONGEST);
  }

  /** The part of the title that holds no untrusted text. */
  static String counts(Result result) {
    var files = result.coverage().size();
    var skipped = result.coverage().stream().filter(row -> !row.wasRead()).count();
    var blockers = tally(result, Finding::blocks, "blocker");
    var notes = tally(result, finding -> isOpen(finding) && !finding.blocks(), "note");
    var declined =
        tally(
            result,
            finding -> finding.state() == State.DECLINED && finding.severity().blocks(),
            "declined blocker");
    return switch (result.verdict()) {
      case REQUEST_CHANGES ->
          headline(
              "Changes requested",
              blockers,
              notes,
              declined,
              result.gaps().isEmpty() ? "" : "review incomplete");
      case INCOMPLETE -> {
        var unread =
            String.format(Locale.ROOT, "%,d of %s not reviewed", skipped, count(files, "file"));
        yield result.readSomething()
            ? headline("Incomplete", skipped == 0 ? "" : unread, declined)
            : headline("Not reviewed", declined);
      }
      case APPROVE -> {
        if (!result.readSomething()) {
          yield headline("Nothing to review", notes, declined);
        }
        yield notes.isEmpty() && declined.isEmpty()
            ? "No findings in " + count(files - skipped, "file")
            : headline("No blockers", notes, declined);
      }
    };
  }

  private static String headline(String verdict, String... counts) {
    var told = Stream.of(counts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    return told.isEmpty() ? verdict : verdict + ": " + told;
  }

  private static String tally(Result result, Predicate<Finding> which, String noun) {
    var number = result.findings().stream().filter(which).count();
    return number == 0 ? "" : count(number, noun);
  }

  private static Optional<String> worst(Result result, Audience audience) {
    return result.findings().stream()
        .filter(Title::isOpen)
        .min(comparing(Finding::severity).thenComparing(finding -> !audience.maySee(finding)))
        .map(finding -> audience.maySee(finding) ? finding.title() : "Security finding withheld");
  }

  private static Optional<String> cause(Result result) {
    var notes = result.coverage().stream().filter(row -> !row.wasRead()).map(Coverage::note);
    return Stream.concat(notes.filter(Objects::nonNull), result.gaps().stream()).findFirst();
  }

  static boolean isOpen(Finding finding) {
    return finding.state() == State.NEW || finding.state() == State.OPEN;
  }
}
