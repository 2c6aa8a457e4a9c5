package dev.gauntlet.result;

import static dev.gauntlet.result.Wording.count;
import static dev.gauntlet.result.Wording.sentence;
import static dev.gauntlet.result.Wording.some;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Everything that keeps a review from being whole, each as a sentence with its cause. */
final class Gaps {
  private static final int FILES_NAMED = 5;

  private Gaps() {}

  static List<String> in(Scope scope, List<Coverage> coverage, List<Comment> comments) {
    var skipped =
        coverage.stream()
            .filter(row -> !row.wasRead())
            .collect(
                groupingBy(
                    row -> requireNonNullElse(row.note(), "no cause was given"),
                    LinkedHashMap::new,
                    mapping(Coverage::path, toList())));
    var gaps = new ArrayList<String>();
    skipped.forEach((cause, paths) ->
        gaps.add(
            sentence(
                "%s not reviewed (%s): %s"
                    .formatted(count(paths.size(), "file"), some(paths, FILES_NAMED), cause))));
    for (var agent : scope.agents()) {
      var cause = requireNonNullElse(agent.note(), "no cause was given");
      if (agent.status() == Scope.Status.FAILED
          && skipped.keySet().stream().noneMatch(told -> told.contains(cause))) {
        gaps.add(sentence("The %s failed: %s".formatted(agent.persona(), cause)));
      }
    }
    var lost = comments.stream().filter(Comment::losesBlocker).count();
    if (lost > 0) {
      gaps.add(
          "%s could not be placed, because the quoted code is not in the change."
              .formatted(count(lost, "possible blocker")));
    }
    return gaps;
  }
}
