package dev.gauntlet.report;

import static dev.gauntlet.report.Plain.bytes;
import static dev.gauntlet.result.Wording.count;
import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Result;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A check run's summary: the sections, folded and cut to GitHub's limit. */
record Summary(
    List<Section> firstScreen,
    List<Section> folded,
    boolean shortened,
    String directions,
    String footer) {
  /** Documented in characters, enforced in bytes. */
  private static final int MOST_BYTES = 65_535;

  static final String FOOTER =
      "This check is advisory and never blocks a merge. With write access, comment `/gauntlet`"
          + " to review again, `/gauntlet full` for a fresh reading by every reviewer, or"
          + " `/gauntlet decline ID reason` to set a finding aside.";

  private static final String ACCEPTANCE_FOOTER =
      "This check is advisory and never blocks a merge. With write access, comment `/gauntlet"
          + " accept` to judge again.";

  static String of(Result result, Audience audience) {
    var text = Untrusted.shortening();
    var sections = new Sections(result, audience, text, line -> "<sub>" + line + "</sub>");
    var firstScreen =
        Stream.concat(ChallengeOpening.of(result, audience, text), sections.firstScreen().stream())
            .toList();
    var folded = sections.folded();
    return new Summary(
            firstScreen,
            folded,
            text.shortenedAny(),
            audience.directions(),
            result.acceptance() == null ? FOOTER : ACCEPTANCE_FOOTER)
        .fitted();
  }

  private String fitted() {
    var whole = with(_ -> true);
    if (bytes(whole) <= MOST_BYTES) {
      return whole;
    }
    // Labels and notices are at their longest when everything is left out.
    var room = MOST_BYTES - bytes(with(_ -> false));
    var kept = Collections.newSetFromMap(new IdentityHashMap<Item, Boolean>());
    var items = sections().flatMap(section -> section.items().stream());
    for (var item : items.sorted(comparing(Item::rank)).toList()) {
      room -= bytes(item.markdown() + "\n\n");
      if (room < 0) {
        break;
      }
      kept.add(item);
    }
    return with(kept::contains);
  }

  private String with(Predicate<Item> kept) {
    var blocks = new StringJoiner("\n\n");
    Stream.concat(
            firstScreen.stream().map(section -> shown(section, kept)), Stream.of(notice(kept)))
        .filter(not(String::isEmpty))
        .forEach(blocks::add);
    for (var section : folded) {
      var missing = missing(section, kept);
      blocks.add("<details><summary>" + section.label() + "</summary>");
      Stream.of(shown(section, kept), missing.isEmpty() ? "" : "Left out: " + missing + ".")
          .filter(not(String::isEmpty))
          .forEach(blocks::add);
      blocks.add("</details>");
    }
    return blocks.add(footer).toString();
  }

  private String notice(Predicate<Item> kept) {
    var cut = sections().flatMap(section -> section.items().stream()).anyMatch(kept.negate());
    if (!cut && !shortened) {
      return "";
    }
    var missing =
        sections()
            .map(section -> missing(section, kept))
            .filter(not(String::isEmpty))
            .collect(joining(", "));
    return "**This report was cut to fit.** "
        + (missing.isEmpty() ? "" : "Left out: " + missing + ". ")
        + (shortened ? "Long passages end early, at an ellipsis. " : "")
        + directions;
  }

  private static String shown(Section section, Predicate<Item> kept) {
    return Item.join(section.items().stream().filter(kept).toList());
  }

  private static String missing(Section section, Predicate<Item> kept) {
    var size = Section.sizeOf(section.items().stream().filter(kept.negate()).toList());
    return size == 0 ? "" : count(size, section.noun());
  }

  private Stream<Section> sections() {
    return Stream.concat(firstScreen.stream(), folded.stream());
  }
}
