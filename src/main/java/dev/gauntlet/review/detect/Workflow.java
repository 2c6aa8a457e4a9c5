package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.review.detect.WorkflowNode.Line;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A GitHub Actions workflow, or a composite action, which reads as a workflow of one job. */
record Workflow(WorkflowNode root) {
  private static final Pattern WORKFLOW = Pattern.compile("\\.github/workflows/[^/]+\\.ya?ml");
  private static final Pattern ACTION = Pattern.compile("(^|/)action\\.ya?ml$");

  /**
   * The hazards that the head has and the base had not. Comparing the two finds one whichever of
   * its parts was added, also when a guard was removed, and passes over one that merely moved.
   */
  static Stream<Detection> newHazards(
      Kind kind,
      Repository repository,
      ChangedFile file,
      Function<Workflow, Stream<Line>> hazards) {
    if (!isWorkflow(file.path()) || file.content() != ChangedFile.Content.TEXT) {
      return Stream.empty();
    }
    var after = repository.text(file.after());
    var present = hazards.apply(new Workflow(WorkflowNode.parse(after))).toList();
    if (present.isEmpty()) {
      return Stream.empty();
    }
    var before = repository.text(isWorkflow(file.oldPath()) ? file.before() : Optional.empty());
    var known = new HashMap<String, Integer>();
    hazards
        .apply(new Workflow(WorkflowNode.parse(before)))
        .forEach(line -> known.merge(line.text().strip(), 1, Integer::sum));
    var found = new ArrayList<Detection>();
    for (var line : present) {
      if (known.merge(line.text().strip(), -1, Integer::sum) < 0) {
        found.add(Detection.at(kind, file, line.number(), List.of(after.line(line.number()))));
      }
    }
    return found.stream();
  }

  private static boolean isWorkflow(String path) {
    return WORKFLOW.matcher(path).matches()
        || (ACTION.matcher(path).find() && (path.startsWith(".github/") || !FileKind.isTest(path)));
  }

  boolean runsOn(String event) {
    return root.get("on").items().stream().anyMatch(trigger -> trigger.text().equals(event));
  }

  Collection<WorkflowNode> jobs() {
    var action = root.get("runs");
    return action.isPresent() ? List.of(action) : root.get("jobs").entries().values();
  }
}
