package dev.gauntlet.review.audit;

import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Finding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the author's edits since the first audit have done.
 *
 * @param guards see {@link Guards#of}
 * @param inDoubt files whose guards changed, though none of their entries was cleared
 */
record Fixes(List<Audit.Fix> cleared, Map<String, String> guards, List<String> inDoubt) {
  static Fixes none(Map<String, String> guards) {
    return new Fixes(List.of(), guards, List.of());
  }

  /** A fix rewrote a guard if a guard of its file changed. */
  Fixes after(List<Finding> punchList, Map<String, String> guardsNow) {
    var rewritten = new TreeSet<>(inDoubt);
    Stream.concat(guards.keySet().stream(), guardsNow.keySet().stream())
        .filter(path -> !Objects.equals(guards.get(path), guardsNow.get(path)))
        .forEach(rewritten::add);
    var fixed =
        punchList.stream().filter(finding -> finding.state() == Finding.State.FIXED).toList();
    var now =
        fixed.stream()
            .map(finding ->
                new Audit.Fix(
                    finding.findingId(),
                    Band.of(finding),
                    rewritten.contains(Objects.requireNonNullElse(finding.path(), ""))));
    var explained = fixed.stream().map(Finding::path).collect(Collectors.toSet());
    return new Fixes(
        Stream.concat(cleared.stream(), now).distinct().toList(),
        guardsNow,
        rewritten.stream().filter(path -> !explained.contains(path)).toList());
  }
}
