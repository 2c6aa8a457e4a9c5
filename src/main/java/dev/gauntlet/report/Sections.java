package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.partitioningBy;

import dev.gauntlet.report.Item.Rank;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a report says and in which order, for the check run and the command line alike. */
final class Sections {
  /** Further gaps or notices yield to blockers, so that a flood of them cannot push those out. */
  private static final int LINES_BEFORE_BLOCKERS = 3;

  private final Result result;
  private final Audience audience;
  private final Untrusted text;
  private final Places places;
  private final PointWriter points;
  private final FindingSections findings;
  private final Optional<AuditSections> audit;
  private final Optional<AcceptanceSections> acceptance;

  Sections(Result result, Audience audience, Untrusted text, UnaryOperator<String> quiet) {
    this.result = result;
    this.audience = audience;
    this.text = text;
    this.places = new Places(result, audience.repository(), text);
    this.points = new PointWriter(text, places, quiet);
    this.findings = new FindingSections(result, audience, points);
    this.acceptance =
        Optional.ofNullable(result.acceptance()).map(it -> new AcceptanceSections(it, text));
    this.audit =
        Optional.ofNullable(result.audit())
            .map(it -> new AuditSections(result, it, text, audience.repository() != null));
  }

  List<Section> firstScreen() {
    if (acceptance.isPresent()) {
      var reason =
          acceptance.get().tellsReason()
              ? "Nothing fails, but not all could be verified."
              : text.line(result.verdictReason());
      var opening =
          Stream.concat(
              Stream.of(Item.remark(reason, Rank.VERDICT), Item.remark(standing(), Rank.VERDICT)),
              lines("- ", result.notices()).stream());
      return Stream.concat(
              Stream.of(Section.unlabelled("notice", opening.toList())),
              acceptance.get().firstScreen())
          .toList();
    }
    return Stream.of(
            Stream.of(
                Section.unlabelled("notice", lines("**Notice:** ", result.notices())),
                Section.unlabelled("gap", reasonAndGaps()),
                Section.unlabelled("notice", withheld())),
            audit.map(AuditSections::preconditions).stream(),
            audit.isPresent()
                ? findings.byBand()
                : Stream.of(findings.overview(), findings.unfolded()),
            Stream.of(lostBlockers(), findings.declined(), findings.fixed()),
            audit.map(AuditSections::standing).stream())
        .flatMap(sections -> sections)
        .toList();
  }

  List<Section> folded() {
    if (acceptance.isPresent()) {
      return Stream.of(
              acceptance.get().output(),
              Section.counted("Checks", "check", checks()),
              CostSection.of(result.usage()))
          .filter(section -> !section.items().isEmpty())
          .toList();
    }
    var own =
        audit
            .map(it -> it.folded(!withheld().isEmpty()))
            .orElseGet(() -> Stream.of(findings.minor()));
    var walk =
        new PreviewSection(
            Optional.ofNullable(result.previewVerification()), text, audience.repository() == null);
    return Stream.concat(
            own,
            Stream.of(
                Section.counted("Other comments", "comment", comments()),
                CoverageSection.of(result, text, !withheld().isEmpty()),
                Section.counted("Reviewers and method", "reviewer", method()),
                Section.counted(
                    "Checks", "check", Stream.concat(checks().stream(), walk.whyNone()).toList()),
                walk.section(),
                Section.counted("Suppressions", "suppression", suppressions()),
                CostSection.of(result.usage())))
        .filter(section -> !section.items().isEmpty())
        .toList();
  }

  private List<Item> reasonAndGaps() {
    var items = new ArrayList<Item>();
    Stream.of(text.line(result.verdictReason()), standing())
        .filter(not(String::isEmpty))
        .forEach(line -> items.add(Item.remark(line, Rank.VERDICT)));
    var gaps = result.gaps().stream().filter(not(result.verdictReason()::equals)).toList();
    if (!gaps.isEmpty()) {
      var lead = gaps.size() < result.gaps().size() ? "Also missing" : "The review is incomplete";
      items.add(Item.remark("**" + lead + ":**", Rank.VERDICT));
    }
    items.addAll(lines("- ", gaps));
    return items;
  }

  /** Which pull request and head this is, and what has changed among its findings. */
  private String standing() {
    var pull = audience.pullRequest();
    var subject = pull == null ? "" : "Pull request " + places.pullRequest(pull) + ". ";
    return (subject + FindingSections.progress(result)).strip();
  }

  private List<Item> lines(String lead, List<String> lines) {
    return IntStream.range(0, lines.size())
        .mapToObj(i ->
            Item.of(
                lead + text.line(lines.get(i)),
                i < LINES_BEFORE_BLOCKERS ? Rank.VERDICT : Rank.GAP))
        .toList();
  }

  private Section lostBlockers() {
    var items =
        visibleComments()
            .filter(Comment::losesBlocker)
            .map(comment -> Item.of(points.mention(comment), Rank.GAP))
            .toList();
    return Section.headed("Possible blockers that could not be placed", "possible blocker", items);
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
    var stands = result.findings().stream().collect(partitioningBy(Finding::stands));
    var counts =
        Wording.joined(
            ", ",
            hidden(stands.getOrDefault(true, List.of()), audience::maySee, "security finding"),
            hidden(
                stands.getOrDefault(false, List.of()),
                audience::maySee,
                "fixed or declined security finding"),
            hidden(result.comments(), audience::maySee, "security comment"),
            hidden(result.suppressions(), audience::maySee, "suppressed security concern"));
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
        : result.checks().stream()
            .map(check -> Item.of(new RunWriter(text).check(check), Rank.METHOD))
            .toList();
  }

  private String note(@Nullable String note) {
    return note == null ? "" : " " + text.sentence(note);
  }
}
