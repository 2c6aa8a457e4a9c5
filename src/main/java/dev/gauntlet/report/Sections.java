package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.report.Item.Rank;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a report says and in which order, for the check run and the command line alike. */
final class Sections {
  /** Further gaps yield to blockers, so that a flood of causes cannot push those out. */
  private static final int GAPS_BEFORE_BLOCKERS = 3;

  private final Result result;
  private final Audience audience;
  private final Untrusted text;
  private final PointWriter points;

  Sections(Result result, Audience audience, Untrusted text, UnaryOperator<String> quiet) {
    this.result = result;
    this.audience = audience;
    this.text = text;
    this.points = new PointWriter(text, new Places(result, audience.repository(), text), quiet);
  }

  List<Section> firstScreen() {
    return List.of(
        Section.unlabelled("gap", reasonAndGaps()),
        Section.unlabelled("finding", findings(not(Finding::folded))),
        Section.unlabelled("possible blocker", lostBlockers()),
        Section.unlabelled("notice", withheld()));
  }

  List<Section> folded() {
    return Stream.of(
            Section.counted("Minor notes", "minor note", findings(Finding::folded)),
            Section.counted("Other comments", "comment", comments()),
            CoverageSection.of(result, text, !withheld().isEmpty()),
            Section.counted("Reviewers and method", "reviewer", method()),
            Section.counted("Checks", "check", checks()),
            Section.counted("Suppressions", "suppression", suppressions()),
            cost())
        .filter(section -> !section.items().isEmpty())
        .toList();
  }

  private List<Item> reasonAndGaps() {
    var items = new ArrayList<Item>();
    items.add(Item.remark(text.line(result.verdictReason()), Rank.VERDICT));
    var gaps = result.gaps().stream().filter(not(result.verdictReason()::equals)).toList();
    if (!gaps.isEmpty()) {
      var lead = gaps.size() < result.gaps().size() ? "Also missing" : "The review is incomplete";
      items.add(Item.remark("**" + lead + ":**", Rank.VERDICT));
    }
    for (var i = 0; i < gaps.size(); i++) {
      items.add(
          Item.of(
              "- " + text.line(gaps.get(i)), i < GAPS_BEFORE_BLOCKERS ? Rank.VERDICT : Rank.GAP));
    }
    return items;
  }

  private List<Item> findings(Predicate<Finding> which) {
    return result.findings().stream()
        .filter(which.and(audience::maySee))
        .map(finding -> Item.of(points.finding(finding), rank(finding)))
        .toList();
  }

  private static Rank rank(Finding finding) {
    if (finding.blocks()) {
      return Rank.BLOCKER;
    }
    return finding.folded() ? Rank.MINOR_NOTE : Rank.FINDING;
  }

  private List<Item> lostBlockers() {
    var items = new ArrayList<Item>();
    visibleComments()
        .filter(Comment::losesBlocker)
        .forEach(comment -> items.add(Item.of(points.mention(comment), Rank.GAP)));
    if (!items.isEmpty()) {
      items.addFirst(Item.remark("### Possible blockers that could not be placed", Rank.GAP));
    }
    return items;
  }

  private List<Item> comments() {
    return visibleComments()
        .map(comment -> Item.of(points.comment(comment), Rank.COMMENT))
        .toList();
  }

  private Stream<Comment> visibleComments() {
    return result.comments().stream().filter(audience::maySee);
  }

  private List<Item> suppressions() {
    return result.suppressions().stream()
        .filter(audience::maySee)
        .map(dropped -> Item.of(points.suppression(dropped), Rank.SUPPRESSION))
        .toList();
  }

  private List<Item> withheld() {
    var counts =
        Stream.of(
                hidden(result.findings(), audience::maySee, "security finding"),
                hidden(result.comments(), audience::maySee, "security comment"),
                hidden(result.suppressions(), audience::maySee, "suppressed security concern"))
            .filter(not(String::isEmpty))
            .collect(joining(", "));
    if (counts.isEmpty()) {
      return List.of();
    }
    var notice =
        "**Withheld, because this repository is public:** %s. People with write access can get the details. %s"
            .formatted(counts, audience.directions());
    return List.of(Item.remark(notice, Rank.VERDICT));
  }

  private static <T> String hidden(List<T> all, Predicate<T> visible, String noun) {
    var number = all.stream().filter(visible.negate()).count();
    return number == 0 ? "" : count(number, noun);
  }

  private List<Item> method() {
    var scope = result.scope();
    if (scope.agents().isEmpty()) {
      return List.of();
    }
    var about = text.sentence(scope.claim()) + "\n\n" + text.sentence(scope.methodology());
    return Stream.concat(
            Stream.of(Item.remark(about.strip(), Rank.METHOD)),
            scope.agents().stream().map(agent -> Item.of(reviewer(agent), Rank.METHOD)))
        .toList();
  }

  private String reviewer(Scope.Agent agent) {
    var status =
        switch (agent.status()) {
          case OK -> "";
          case DEGRADED_TO_FALLBACK -> " **Fell back** from " + text.code(agent.seat()) + ".";
          case FAILED -> " **Failed.**";
        };
    return "- %s on %s: %s%s%s"
        .formatted(
            text.code(agent.persona()),
            text.code(agent.executionPath()),
            text.sentence(agent.scope()),
            status,
            note(agent.note()));
  }

  private List<Item> checks() {
    return result.checks().isEmpty()
        ? List.of(Item.remark("No build, lint or test command was run.", Rank.METHOD))
        : result.checks().stream().map(check -> Item.of(check(check), Rank.METHOD)).toList();
  }

  private String check(Check check) {
    return "- %s: %s.%s"
        .formatted(text.code(check.command()), check.result().word(), note(check.note()));
  }

  private String note(@Nullable String note) {
    return note == null ? "" : " " + text.sentence(note);
  }

  private Section cost() {
    var usage = result.usage();
    var spent =
        String.format(
            Locale.ROOT,
            "%s in (%,d cached) and %,d out, in %,.1f s.",
            count(usage.inputTokens(), "token"),
            usage.cachedTokens(),
            usage.outputTokens(),
            usage.durationMs() / 1000.0);
    return new Section(
        "Cost (" + count(usage.calls(), "model call") + ")",
        "cost figure",
        usage.calls() == 0 ? List.of() : List.of(Item.of(spent, Rank.METHOD)));
  }
}
