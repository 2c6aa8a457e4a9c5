package dev.gauntlet.review.memory;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.anchor.Anchor;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.scope.Tiers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The earlier reviews of a change, brought into the present: what was said, and where it is now.
 */
public final class Past {
  private final Change change;
  private final Memory memory;
  private final History history;
  private final FindingIds ids;
  private final Tiers tiers;
  private final List<ChangedFile> files;
  private final Anchors anchors;
  private final ReviewedLines reviewed;
  private final Map<String, Decline> declines;
  private final List<Earlier> earlier;

  /** {@code files} are all of the change, in scope or not. */
  public Past(Change change, List<ChangedFile> files, Tiers tiers, Memory memory, FindingIds ids) {
    this.files = files;
    this.tiers = tiers;
    this.ids = ids;
    this.change = change;
    this.memory = memory;
    history = memory.history();
    anchors = new Anchors(change, tiers.inScope());
    reviewed = new ReviewedLines(history.reviewedLines(), tiers.inScope());
    declines = memory.declinesById();
    earlier = history.findings().stream().map(this::locate).toList();
    history.findings().forEach(finding -> ids.reserve(finding.findingId()));
  }

  /** What reviewers are told to look at again. */
  public Stream<Finding> raisedByModels() {
    return earlier.stream().filter(each -> !each.isExact()).map(Earlier::finding);
  }

  /** Gives each finding of this review its id and state, and adds those that went unmentioned. */
  public Course meet(List<Finding> detected, List<Candidate> raised) {
    var present =
        Stream.concat(detected.stream(), raised.stream().map(Candidate::finding)).toList();
    var onReadLines =
        raised.stream()
            .filter(candidate -> hadRead(candidate.anchor()))
            .map(Candidate::id)
            .collect(toSet());
    var matches = match(present, onReadLines);
    UnaryOperator<Finding> identified =
        finding -> {
          var before = matches.get(finding.findingId());
          return withDecline(
              before == null ? apartFromDeclines(finding) : before.continuedAs(finding));
        };
    var unmentioned = earlier.stream().filter(each -> !matches.containsValue(each)).toList();
    var carried =
        unmentioned.stream()
            .flatMap(each ->
                each.anchor().stream()
                    .map(anchor -> new Candidate(each.finding(), anchor).placed(anchors)))
            .toList();
    return new Course(
        this,
        detected.stream().map(identified).toList(),
        Stream.concat(
                raised.stream()
                    .map(candidate -> candidate.as(identified.apply(candidate.finding()))),
                carried.stream())
            .toList(),
        unmentioned.stream().filter(each -> each.anchor().isEmpty()).toList());
  }

  /** An id follows the code, so another fault there could get one that was once declined. */
  private Finding apartFromDeclines(Finding finding) {
    var decline = declines.get(finding.findingId());
    return decline == null || Earlier.isSameTitle(decline.title(), finding.title())
        ? finding
        : apartFromDeclines(
            finding.known(
                ids.next(decline.path(), Earlier.codeOf(finding)), finding.state(), null, null));
  }

  /** The surest pairs first, and each finding in one at most. */
  private Map<String, Earlier> match(List<Finding> present, Set<String> onReadLines) {
    record Pair(Earlier before, Finding now, double likeness) {}
    var byPath =
        earlier.stream().collect(groupingBy(each -> Optional.ofNullable(each.finding().path())));
    var matches = new HashMap<String, Earlier>();
    var taken = new HashSet<String>();
    present.stream()
        .flatMap(now ->
            byPath.getOrDefault(Optional.ofNullable(now.path()), List.of()).stream()
                .map(before ->
                    new Pair(
                        before, now, before.likeness(now, onReadLines.contains(now.findingId())))))
        .filter(pair -> pair.likeness > 0)
        .sorted(comparingDouble(pair -> -pair.likeness))
        .forEachOrdered(pair -> {
          if (!matches.containsKey(pair.now.findingId())
              && taken.add(pair.before.finding().findingId())) {
            matches.put(pair.now.findingId(), pair.before);
          }
        });
    return matches;
  }

  private Earlier locate(Finding stored) {
    var path = stored.path() == null ? null : reviewed.nameNow(stored.path());
    var finding =
        withDecline(
            stored
                .at(path, stored.line(), stored.endLine(), null)
                .known(stored.findingId(), Finding.State.OPEN, null, null));
    var removed = history.onRemovedLines().contains(stored.findingId());
    var anchor =
        path == null || stored.byDetector()
            ? Optional.<Anchor.Changed>empty()
            : whereItStands(finding, path, removed);
    return new Earlier(
        anchor
            .map(here -> finding.at(here.file().path(), here.line(), here.endLine(), null))
            .orElse(finding),
        removed,
        anchor);
  }

  /** In its own file, or else in one to which its code has moved since. */
  private Optional<Anchor.Changed> whereItStands(Finding finding, String path, boolean removed) {
    var code = Earlier.codeOf(finding);
    Function<ChangedFile, Optional<Anchor.Changed>> in =
        file -> anchors.again(file, code, requireNonNull(finding.line()), removed, reviewed::hold);
    return anchors
        .file(path)
        .flatMap(in)
        .or(() ->
            removed || anchors.headHolds(path, code)
                ? Optional.empty()
                : tiers.inScope().stream()
                    .filter(file -> Anchors.adds(file, code))
                    .flatMap(file -> in.apply(file).stream())
                    .filter(anchor -> !reviewed.hold(anchor))
                    .findFirst());
  }

  /** Whether its file, or one that has its code now, is one that no review reads. */
  boolean isOutOfSight(Earlier gone) {
    var excluded = tiers.excludedPaths();
    return excluded.contains(gone.finding().path())
        || (!gone.onRemovedLines()
            && files.stream()
                .filter(file -> excluded.contains(file.path()))
                .anyMatch(file -> Anchors.adds(file, Earlier.codeOf(gone.finding()))));
  }

  private Finding withDecline(Finding finding) {
    var decline = declines.get(finding.findingId());
    return decline == null ? finding : finding.declined(decline);
  }

  /** Whether the fault went into the base, as when a branch below this one is merged. */
  boolean leftWithTheBase(Earlier gone) {
    var finding = gone.finding();
    return !history.base().equals(change.base())
        && finding.path() != null
        && anchors.headHolds(finding.path(), Earlier.codeOf(finding)) != gone.onRemovedLines();
  }

  boolean hasSameCode() {
    return history.head().equals(change.head());
  }

  boolean hadRead(Anchor.Changed anchor) {
    return reviewed.hold(anchor);
  }

  /** Leaves a finished review for the next one. */
  void keep(Result result, List<ChangedFile> read, Stream<String> onRemovedLines) {
    var findings =
        result.findings().stream()
            .filter(finding -> finding.state() != Finding.State.FIXED)
            .toList();
    var removed =
        Stream.concat(onRemovedLines, history.onRemovedLines().stream())
            .collect(toCollection(HashSet::new));
    removed.retainAll(findings.stream().map(Finding::findingId).collect(toSet()));
    var covered =
        result.coverage().stream().filter(Coverage::wasRead).map(Coverage::path).collect(toSet());
    memory.keep(
        new History(
            change.base(),
            change.head(),
            findings,
            removed,
            reviewed.with(read.stream().filter(file -> covered.contains(file.path()))),
            history.evidence()));
  }
}
