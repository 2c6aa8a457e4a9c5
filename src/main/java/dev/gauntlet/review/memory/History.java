package dev.gauntlet.review.memory;

import dev.gauntlet.result.Finding;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the reviews of one pull request or branch have said and read so far. It is stored as JSON,
 * so its names are a stored format.
 *
 * @param base the merge base of the last review
 * @param head what the last review read
 * @param findings those that are open or declined
 * @param onRemovedLines the ids of the findings that quote what the change took out
 * @param reviewedLines a hash of each changed line that was read, by path
 * @param evidence the ids of all findings that CI or coverage has shown so far, which a push lacks
 *     until its own CI has finished
 */
public record History(
    String base,
    String head,
    List<Finding> findings,
    Set<String> onRemovedLines,
    Map<String, Set<Integer>> reviewedLines,
    Set<String> evidence) {
  public static final History NONE = new History("", "", List.of(), Set.of(), Map.of(), Set.of());

  public History withEvidence(List<Finding> shown) {
    var ids = Stream.concat(evidence.stream(), shown.stream().map(Finding::findingId));
    return new History(
        base, head, findings, onRemovedLines, reviewedLines, ids.collect(Collectors.toSet()));
  }

  /** With {@code adopted} findings of an {@code other} history, to follow them from now on. */
  public History with(List<Finding> adopted, History other) {
    var removed = new HashSet<>(onRemovedLines);
    adopted.stream()
        .map(Finding::findingId)
        .filter(other.onRemovedLines::contains)
        .forEach(removed::add);
    return new History(
        base,
        head,
        Stream.concat(findings.stream(), adopted.stream()).toList(),
        removed,
        reviewedLines,
        evidence);
  }
}
