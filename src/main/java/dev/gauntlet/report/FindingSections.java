package dev.gauntlet.report;

import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.report.Item.Rank;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Finding.State;
import dev.gauntlet.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The findings that an audience may see, by state: in full while they stand, then as lists. */
final class FindingSections {
  /** Fewer can be seen without scrolling far. */
  private static final int LEAST_FOR_OVERVIEW = 3;

  private static final int MOST_IN_OVERVIEW = 10;

  private final List<Finding> visible;
  private final PointWriter points;

  FindingSections(Result result, Audience audience, PointWriter points) {
    this.visible = result.findings().stream().filter(audience::maySee).toList();
    this.points = points;
  }

  /** "1 new, 2 still open, 1 fixed"; empty while every finding is new. */
  static String progress(Result result) {
    var fresh = result.number(State.NEW);
    if (fresh == result.findings().size()) {
      return "";
    }
    return Stream.of(State.OPEN, State.FIXED, State.DECLINED)
        .filter(state -> result.number(state) > 0)
        .map(state -> ", " + result.number(state) + " " + PointWriter.word(state))
        .collect(joining("", fresh == 0 ? "**Nothing new**" : "**" + fresh + " new**", "."));
  }

  /** A line a finding, the new ones first. */
  Section overview() {
    var findings = standing(not(Finding::folded)).sorted(comparing(Finding::state)).toList();
    var items = new ArrayList<Item>();
    if (findings.size() >= LEAST_FOR_OVERVIEW) {
      findings.stream()
          .limit(MOST_IN_OVERVIEW)
          .forEach(finding -> items.add(Item.remark(points.entry(finding), Rank.OVERVIEW)));
    }
    if (findings.size() > MOST_IN_OVERVIEW) {
      items.add(
          Item.remark("- and " + (findings.size() - MOST_IN_OVERVIEW) + " more", Rank.OVERVIEW));
    }
    return Section.unlabelled("finding", items);
  }

  Section unfolded() {
    return Section.unlabelled("finding", inFull(not(Finding::folded)));
  }

  /** An audit's punch list, in which nothing is folded. */
  Stream<Section> byBand() {
    return Stream.of(Band.values())
        .map(band -> {
          var items =
              visible.stream()
                  .filter(finding -> finding.stands() && Band.of(finding) == band)
                  .sorted(Band.ORDER)
                  .map(finding ->
                      Item.of(
                          points.finding(finding),
                          band == Band.NIT ? Rank.MINOR_NOTE : rank(finding)))
                  .toList();
          return Section.under(
              "## " + band.word() + " (" + items.size() + ")", band.word() + " finding", items);
        });
  }

  Section minor() {
    var items = inFull(Finding::folded);
    var fresh = standing(Finding::folded).filter(finding -> finding.state() == State.NEW).count();
    var old = items.size() - fresh;
    return fresh == 0 || old == 0
        ? Section.counted("Minor notes", "minor note", items)
        : new Section(
            "Minor notes (" + fresh + " new, " + old + " still open)", "minor note", items);
  }

  Section fixed() {
    return settled(State.FIXED, "Fixed", points::fixed);
  }

  Section declined() {
    return settled(State.DECLINED, "Declined", points::declined);
  }

  private Section settled(State state, String heading, Function<Finding, String> line) {
    var items =
        visible.stream()
            .filter(finding -> finding.state() == state)
            .map(finding -> Item.of(line.apply(finding), rank(finding)))
            .toList();
    return Section.headed(heading, state.word() + " finding", items);
  }

  private List<Item> inFull(Predicate<Finding> which) {
    return standing(which).map(finding -> Item.of(points.finding(finding), rank(finding))).toList();
  }

  /** Blockers before notes, and of each the new ones first; otherwise in the result's order. */
  private Stream<Finding> standing(Predicate<Finding> which) {
    return visible.stream()
        .filter(which.and(Finding::stands))
        .sorted(comparing((Finding finding) -> !finding.blocks()).thenComparing(Finding::state));
  }

  private static Rank rank(Finding finding) {
    if (finding.blocks()) {
      return Rank.BLOCKER;
    }
    if (finding.stands()) {
      return finding.folded() ? Rank.MINOR_NOTE : Rank.FINDING;
    }
    return finding.blocksButForDecline() ? Rank.GAP : Rank.SETTLED;
  }
}
