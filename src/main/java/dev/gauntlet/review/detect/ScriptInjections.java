package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Repository;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.review.detect.WorkflowNode.Line;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text that an outsider writes, pasted into a workflow's script before the script is parsed. */
record ScriptInjections(Repository repository) implements Detector {
  private static final Kind KIND =
      new Kind(
          Severity.P1,
          "A workflow pastes an outsider's text into a script",
          "The expression is replaced before the script runs, so a quote or $(...) in the text"
              + " becomes a command on the runner.",
          "Put the expression in a variable under env, and read that variable in the script.");

  private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{(.{1,400}?)}}");

  /** A value that is compared, or stands before {@code &&}, is not what the expression yields. */
  private static final String YIELDED = "\\b(?! *+(?:[=!]=|&&))";

  private static final String COMMIT = "(?:head_commit|commits(?:\\[\\d+]|\\.\\*))";
  private static final Pattern FREE_TEXT =
      Pattern.compile(
          "(?<![=!]="
              + " |!)github\\.event\\.(?:(?:issue|pull_request|discussion)\\.(?:title|body)|(?:comment|review|answer)\\.body"
              + "|pull_request\\.head\\.repo\\.description|workflow_run\\.display_title|pages(?:\\[\\d+]|\\.\\*)\\.page_name"
              + "|(?:workflow_run\\.)?"
              + COMMIT
              + "\\.(?:message|(?:author|committer)\\.(?:name|email)))"
              + YIELDED);
  private static final Pattern BRANCH =
      Pattern.compile(
          "(?<![=!]="
              + " |!)github\\.(?:head_ref|event\\.(?:pull_request\\.head\\.(?:ref|label|repo\\.default_branch)|workflow_run\\.head_branch))"
              + YIELDED);
  private static final Pattern TEST =
      Pattern.compile("(?i)\\b(?:contains|startsWith|endsWith)\\([^()]*+\\)");
  private static final Pattern JSON = Pattern.compile("(?i)\\s*+toJSON\\(");

  @Override
  public Stream<Detection> in(ChangedFile file) {
    return Workflow.newHazards(KIND, repository, file, ScriptInjections::injections);
  }

  private static Stream<Line> injections(Workflow workflow) {
    // On other events, whoever names the branch can already run code in the job.
    var branchCounts = workflow.runsOn("pull_request_target") || workflow.runsOn("workflow_run");
    var steps =
        workflow.jobs().stream()
            .flatMap(job -> job.get("steps").items().stream())
            .distinct()
            .toList();
    var shell = steps.stream().map(step -> step.get("run"));
    var javascript =
        steps.stream()
            .filter(step -> step.get("uses").text().startsWith("actions/github-script@"))
            .map(step -> step.get("with").get("script"));
    return Stream.concat(
        linesOf(shell)
            .filter(line -> expressions(line).anyMatch(code -> isUntrusted(code, branchCounts))),
        // JSON is a safe literal in JavaScript, though not in a shell.
        linesOf(javascript)
            .filter(line ->
                expressions(line)
                    .anyMatch(code ->
                        isUntrusted(code, branchCounts) && !JSON.matcher(code).lookingAt())));
  }

  /** A script that YAML aliases repeat is read once. */
  private static Stream<Line> linesOf(Stream<WorkflowNode> scripts) {
    return scripts.distinct().flatMap(script -> script.lines().stream());
  }

  private static Stream<String> expressions(Line line) {
    return EXPRESSION.matcher(line.text()).results().map(match -> match.group(1));
  }

  private static boolean isUntrusted(String expression, boolean branchCounts) {
    var yielded = TEST.matcher(expression).replaceAll("");
    return FREE_TEXT.matcher(yielded).find() || (branchCounts && BRANCH.matcher(yielded).find());
  }
}
