package dev.gauntlet.review.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkflowDetectorsTest extends Scan {
  private static final String CI = ".github/workflows/ci.yml";
  private static final String TARGET = "pull_request_target";
  private static final String HEAD = "${{ github.event.pull_request.head.sha }}";
  private static final String TITLE = "${{ github.event.pull_request.title }}";
  private static final String OWN_BRANCH =
      "if: github.event.pull_request.head.repo.full_name == github.repository";

  @Test
  void everyWayToTakeTheHeadIsFound() {
    assertEachIsFound(
        workflow(TARGET, checkout("ref: " + HEAD)),
        workflow(
            "[push, pull_request_target]",
            checkout("ref: refs/pull/${{ github.event.number }}/merge")),
        workflow(
            "{pull_request_target: {types: [opened]}}",
            checkout("repository: ${{ github.event.pull_request.head.repo.full_name }}")),
        workflow(
            "{workflow_run: {workflows: [CI]}}",
            checkout("ref: ${{ github.event.workflow_run.head_sha }}")),
        workflow(TARGET, "name: Get\n  run: |\n    gh pr checkout 1"),
        workflow(TARGET, "run: |\n    git fetch origin pull/$N/head\n    git checkout FETCH_HEAD"),
        workflow(TARGET, "env:\n    SHA: " + HEAD + "\n  run: git checkout \"$SHA\""));
  }

  @Test
  void aHazardIsFoundWhicheverPartTheChangeAdds() {
    var unsafe = workflow(TARGET, checkout("ref: " + HEAD));
    repository
        .write(path(0), workflow("pull_request", checkout("ref: " + HEAD)))
        .write(path(1), workflow(TARGET, checkout("ref: main")))
        .write(path(2), unsafe.replace("runs-on: linux", OWN_BRANCH))
        .write("drafts/3.yml", unsafe);
    repository.branch().git("mv", "drafts/3.yml", path(3));
    IntStream.range(0, 3).forEach(i -> repository.write(path(i), unsafe));

    assertThat(findings()).containsExactlyElementsOf(onLineEight(4));
  }

  @Test
  void aHazardThatWasThereIsNotRaisedAgain() {
    var unsafe = workflow(TARGET, checkout("ref: " + HEAD) + "\n- run: echo " + TITLE);
    repository
        .write(CI, unsafe)
        .branch()
        .write(CI, "name: CI\n" + unsafe.replace("  ", "    ").replace("- ", "-   "));

    assertThat(findings()).isEmpty();
  }

  @Test
  void safeAndGatedWorkflowsAreLeftAlone() {
    var unsafe = workflow(TARGET, checkout("ref: " + HEAD));
    assertNoneIsFound(
        workflow(TARGET, "uses: actions/checkout@v5\n- uses: actions/labeler@v5"),
        workflow(TARGET, checkout("ref: ${{ github.event.pull_request.base.sha }}")),
        workflow(TARGET, "run: git fetch origin " + HEAD + " && git diff --stat FETCH_HEAD"),
        workflow("pull_request # not pull_request_target", checkout("ref: " + HEAD)),
        workflow("{pull_request_target: {types: [labeled]}}", checkout("ref: " + HEAD)),
        unsafe.replace("runs-on: linux", OWN_BRANCH),
        unsafe.replace("runs-on: linux", "needs: ask") + "  ask:\n    environment: outside\n",
        unsafe + "  : [not yaml",
        "");
  }

  @Test
  void anOutsidersTextInAScriptIsFound() {
    assertEachIsFound(
        workflow("pull_request", "run: |\n    date\n    echo \"" + TITLE + "\""),
        workflow(
            "issues",
            "name: Log\n  shell: bash\n  run: echo '${{toJSON(github.event.issue.body)}}'"),
        workflow("issue_comment", script("say(`${{ github.event.comment.body || 'none' }}`)")),
        workflow(
            TARGET, "name: Push\n  shell: bash\n  run: git push origin ${{ github.head_ref }}"),
        workflow(TARGET, "env:\n    DB_PASSWORD: " + "Summer2024" + "\n  run: echo " + TITLE));
  }

  @Test
  void aliasesAreFollowedUpToALimit() {
    var aliased =
        workflow(TARGET, "name: Log\n  env:\n    A: &log echo " + TITLE + "\n- run: *log");

    assertThat(findingsOf(aliased, aliased + "      - run: *log\n".repeat(1000)))
        .containsExactlyElementsOf(onLineEight(1));
  }

  @Test
  void aCompositeActionIsReadToo() {
    repository.branch().write("greet/action.yml", "runs:\n  steps:\n  - run: echo " + TITLE + "\n");

    assertThat(findings()).containsExactly("P1 greet/action.yml:3");
  }

  @Test
  void textThatStaysDataIsLeftAlone() {
    assertNoneIsFound(
        workflow(TARGET, "env:\n    TITLE: " + TITLE + "\n  run: echo \"$TITLE\""),
        workflow(TARGET, "uses: some/action@v1\n  with:\n    title: " + TITLE),
        workflow(TARGET, "run: echo ${{ github.event.pull_request.number }} " + HEAD),
        workflow(TARGET, "run: echo ${{ contains(github.event.pull_request.title, 'WIP') }}"),
        workflow(
            TARGET, "run: echo ${{ github.head_ref == 'next' }} ${{ 'next' == github.head_ref }}"),
        workflow("pull_request", "run: echo ${{ github.head_ref }}"),
        workflow("issues", script("say(${{ toJSON(github.event.issue.body) }})")));
  }

  private void assertEachIsFound(String... workflows) {
    assertThat(findingsOf(workflows)).containsExactlyElementsOf(onLineEight(workflows.length));
  }

  private void assertNoneIsFound(String... workflows) {
    assertThat(findingsOf(workflows)).isEmpty();
  }

  private List<String> findingsOf(String... workflows) {
    repository.branch();
    IntStream.range(0, workflows.length).forEach(i -> repository.write(path(i), workflows[i]));
    return findings();
  }

  private static List<String> onLineEight(int workflows) {
    return IntStream.range(0, workflows).mapToObj(i -> "P1 " + path(i) + ":8").toList();
  }

  private static String path(int number) {
    return ".github/workflows/" + number + ".yml";
  }

  /** The steps start on line 6. */
  private static String workflow(String on, String steps) {
    return "on: "
        + on
        + "\njobs:\n  build:\n    runs-on: linux\n    steps:\n"
        + ("- " + steps).indent(6);
  }

  private static String checkout(String input) {
    return "uses: actions/checkout@v5\n  with:\n    " + input;
  }

  private static String script(String code) {
    return "uses: actions/github-script@v7\n  with:\n    script: " + code;
  }
}
