package dev.gauntlet.review.audit;

import dev.gauntlet.result.Band;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.memory.Memory;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An audit's findings as one entry a place, and what the author has decided about each. */
public final class PunchList {
  private static final int MOST_IDS = 30;
  private static final int LONGEST_ID = 30;

  private final Memory memory;
  private final Set<String> accepted;
  private Result result;

  PunchList(Result result, Set<String> accepted, Memory memory) {
    this.result = result;
    this.memory = memory;
    this.accepted = new HashSet<>(accepted);
    memory.declines().forEach(decline -> this.result = this.result.after(decline));
  }

  /** A comment declines an entry by its id alone, and means all the findings that it showed. */
  static void spreadDeclines(Map<String, List<String>> entries, Memory memory) {
    for (var decline : memory.declines()) {
      entries
          .getOrDefault(decline.findingId(), List.of())
          .forEach(id ->
              memory.decline(
                  new Decline(
                      id, decline.path(), decline.title(), decline.by(), decline.reason())));
    }
  }

  /** Every entry, whatever its state. */
  public List<Finding> entries() {
    return Entries.byPlace(result.findings()).stream()
        .map(Entries::asOne)
        .sorted(Band.ORDER)
        .toList();
  }

  /** The entries that are neither accepted nor declined. */
  public List<Finding> undecided() {
    return entries().stream()
        .filter(entry -> entry.stands() && !accepted.contains(entry.findingId()))
        .toList();
  }

  /**
   * Each of {@code words} is an id, a band with those above it, "all" or "none". The undecided rest
   * is declined, but for a must-fix: that takes a decline of its own.
   */
  public void accept(List<String> words, String by) {
    words.stream()
        .flatMap(word -> chosenBy(word.strip().toLowerCase(Locale.ROOT)))
        .flatMap(List::stream)
        .map(Finding::findingId)
        .toList()
        .forEach(accepted::add);
    open()
        .filter(entry -> !accepted.contains(idOf(entry)) && !entry.getFirst().blocks())
        .forEach(entry -> decline(entry, by, ""));
  }

  public void decline(String id, String by, String reason) {
    decline(find(id, finding -> finding.state() != Finding.State.FIXED), by, reason);
  }

  private void decline(List<Finding> entry, String by, String reason) {
    for (var finding : entry) {
      var decline = Decline.of(finding, by, reason);
      memory.decline(decline);
      result = result.after(decline);
    }
  }

  private Stream<List<Finding>> chosenBy(String word) {
    var band = Stream.of(Band.values()).filter(each -> each.word().equals(word)).findFirst();
    return switch (word) {
      case "all" -> open();
      case "none" -> Stream.empty();
      default ->
          band.map(least -> open().filter(entry -> Band.of(entry.getFirst()).compareTo(least) <= 0))
              .orElseGet(() -> Stream.of(find(word, Finding::stands)));
    };
  }

  private List<Finding> find(String id, Predicate<Finding> eligible) {
    return Entries.byPlace(result.findings()).stream()
        .filter(entry ->
            entry.stream()
                .anyMatch(eligible.and(finding -> finding.findingId().equalsIgnoreCase(id))))
        .findFirst()
        .orElseThrow(() -> {
          var ids = open().map(PunchList::idOf).toList();
          return new AuditException(
              "No open finding has the id \"%s\". %s"
                  .formatted(
                      Wording.clip(id, LONGEST_ID),
                      ids.isEmpty()
                          ? "None is open"
                          : "These are open: " + Wording.some(ids, MOST_IDS)));
        });
  }

  private Stream<List<Finding>> open() {
    return Entries.byPlace(result.findings()).stream().filter(entry -> entry.getFirst().stands());
  }

  private static String idOf(List<Finding> entry) {
    return entry.getFirst().findingId();
  }

  /** Of the entries that are accepted and still open. */
  List<String> acceptedIds() {
    return open().filter(entry -> accepted.contains(idOf(entry))).map(PunchList::idOf).toList();
  }

  Set<String> acceptedFindings() {
    return open()
        .flatMap(List::stream)
        .map(Finding::findingId)
        .filter(accepted::contains)
        .collect(Collectors.toSet());
  }

  Map<String, List<String>> sharedEntries() {
    return open()
        .filter(entry -> entry.size() > 1)
        .collect(
            Collectors.toMap(
                PunchList::idOf, entry -> entry.stream().skip(1).map(Finding::findingId).toList()));
  }

  HuntLog.Outstanding outstanding() {
    if (!acceptedFindings().isEmpty()) {
      return HuntLog.Outstanding.ACCEPTED;
    }
    return result.findings().stream().anyMatch(Finding::blocks)
        ? HuntLog.Outstanding.MUST_FIX
        : HuntLog.Outstanding.NOTHING;
  }

  /** With each finding on its own. */
  Result result() {
    return result;
  }

  void add(Result second, List<Finding> findings, List<String> gaps) {
    result = result.followedBy(second, findings, gaps);
  }
}
