package dev.gauntlet.review.detect;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Repository;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.review.detect.WorkflowNode.Line;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A job that any fork can start with the repository's secrets, and that takes the fork's code. */
record UntrustedCheckouts(Repository repository) implements Detector {
  private static final Kind KIND =
      new Kind(
          Severity.P1,
          "A privileged workflow checks out a pull request's code",
          "On pull_request_target and workflow_run a job has the repository's token and secrets,"
              + " even for a fork. Whatever builds, installs or tests this checkout runs a"
              + " stranger's code with them.",
          "Run the code on pull_request, and pass its results as data to the job that needs"
              + " secrets.");

  /** A branch's name alone is looked up in the base repository, so it reaches no fork. */
  private static final Pattern HEAD =
      Pattern.compile(
          "\\.(?:pull_request\\.(?:head\\.(?:sha|repo\\.(?:full_name|\\w{3,5}_url))|merge_commit_sha)"
              + "|workflow_run\\.(?:head_sha|head_commit\\.id|head_repository\\.full_name))\\b"
              + "|\\bpull/[${].{1,100}/(?:head|merge)\\b");

  private static final Pattern VARIABLE = Pattern.compile("(?:\\$\\{?|\\benv\\.)(\\w++)");
  private static final Pattern GH_CHECKOUT = Pattern.compile("\\bgh pr checkout\\b");
  private static final Pattern GIT_CHECKOUT =
      Pattern.compile("\\bgit (?:checkout|switch|merge|pull|reset|clone|worktree add) ");
  private static final Pattern FETCHED_CHECKOUT =
      Pattern.compile("\\bgit (?:checkout|switch|merge) (?:-\\S{1,20} ){0,3}(?:FETCH_HEAD|pr\\b)");

  /** A condition on who sent the code, or on what a maintainer did with it. */
  private static final Pattern GATE =
      Pattern.compile(
          "(?:head\\.repo|head_repository)\\.[\\w.]{1,20} *+==|=="
              + " *+[\\w.]{1,40}(?:head\\.repo|head_repository)\\.|![\\w.]{1,40}\\.fork\\b|(?:actor|\\.login)"
              + " *+==|author_association|\\.labels?\\.|\\.merged\\b|\\b(?:needs|steps)\\.[\\w-]{1,60}\\.outputs|workflow_run\\.event"
              + " *+(?:== *+'(?!pull_request)|!= *+'pull_request)|head_branch *+==|event_name"
              + " *+(?:== *+'(?!pull_request_target|workflow_run)|!= *+'pull_request_target)");

  @Override
  public Stream<Detection> in(ChangedFile file) {
    return Workflow.newHazards(KIND, repository, file, UntrustedCheckouts::checkouts);
  }

  private static Stream<Line> checkouts(Workflow workflow) {
    if (!isOpenToForks(workflow)) {
      return Stream.empty();
    }
    var gated =
        workflow.root().get("jobs").entries().entrySet().stream()
            .filter(job -> isGated(job.getValue()))
            .map(Map.Entry::getKey)
            .collect(toSet());
    var shared = headVariables(workflow.root());
    return workflow.jobs().stream()
        .filter(job ->
            !isGated(job)
                && job.get("needs").items().stream().noneMatch(need -> gated.contains(need.text())))
        .flatMap(job -> {
          var own = headVariables(job);
          return job.get("steps").items().stream()
              .filter(step -> !isGated(step))
              .flatMap(step -> checkout(step, List.of(shared, own, headVariables(step))).limit(1));
        });
  }

  private static boolean isOpenToForks(Workflow workflow) {
    var on = workflow.root().get("on");
    var types = on.get("pull_request_target").get("types").items();
    var onlyLabeled = types.size() == 1 && types.getFirst().text().equals("labeled");
    return (workflow.runsOn("pull_request_target") && !onlyLabeled)
        || (workflow.runsOn("workflow_run") && !on.get("workflow_run").get("branches").isPresent());
  }

  /** An environment can demand an approval, which the file does not show. */
  private static boolean isGated(WorkflowNode jobOrStep) {
    return jobOrStep.get("environment").isPresent()
        || GATE.matcher(jobOrStep.get("if").text()).find();
  }

  private static Set<String> headVariables(WorkflowNode scope) {
    return scope.get("env").entries().entrySet().stream()
        .filter(variable -> HEAD.matcher(variable.getValue().text()).find())
        .map(Map.Entry::getKey)
        .collect(toSet());
  }

  private static Stream<Line> checkout(WorkflowNode step, List<Set<String>> variables) {
    Predicate<String> namesHead =
        text ->
            HEAD.matcher(text).find()
                || VARIABLE
                    .matcher(text)
                    .results()
                    .anyMatch(
                        use -> variables.stream().anyMatch(names -> names.contains(use.group(1))));
    if (step.get("uses").text().startsWith("actions/checkout@")) {
      return Stream.of("ref", "repository")
          .flatMap(input -> step.get("with").get(input).lines().stream())
          .filter(line -> namesHead.test(line.text()));
    }
    var script = step.get("run");
    var fetchesHead = namesHead.test(script.text());
    return script.lines().stream()
        .filter(line -> !line.text().stripLeading().matches("(?s)(#|echo ).*"))
        .filter(line ->
            GH_CHECKOUT.matcher(line.text()).find()
                || (GIT_CHECKOUT.matcher(line.text()).find() && namesHead.test(line.text()))
                || (fetchesHead && FETCHED_CHECKOUT.matcher(line.text()).find()));
  }
}
