package dev.gauntlet.fake.github;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** GitHub's JSON for the CI of one repository. */
record CiPayloads(FakeRepository repository) {
  private static final long ACTIONS_APP = 15368;

  Fields job(WorkflowRun run) {
    var url = api("/check-runs/" + run.jobId);
    return progress(run, run.jobId, url)
        .put("name", run.name)
        .put("external_id", new UUID(0, run.jobId).toString())
        .put("started_at", run.started)
        .put("completed_at", run.conclusion == null ? null : run.started)
        .putEach("html_url details_url", url)
        .put(
            "output",
            new Fields()
                .putEach("title text", null)
                .put("summary", run.summary)
                .put("annotations_count", 0)
                .putUrls(url, "annotations"))
        .put("check_suite", Map.of("id", run.suiteId))
        .put("app", actions());
  }

  Fields suite(WorkflowRun run) {
    return payloads()
        .checkSuite(repository, run.commit)
        .putId(run.suiteId)
        .put("status", run.status())
        .put("conclusion", run.conclusion)
        .put("app", actions());
  }

  Fields run(WorkflowRun run) {
    var url = api("/actions/runs/" + run.id);
    return progress(run, run.id, url)
        .putEach("name display_title", run.name)
        .put("event", run.event)
        .put("path", ".github/workflows/" + run.name + ".yml")
        .put("workflow_id", payloads().idOf("workflow", run.name))
        .put("check_suite_id", run.suiteId)
        .put("check_suite_node_id", "N_" + run.suiteId)
        .putEach("run_number run_attempt", 1)
        .putEach("head_branch previous_attempt_url", null)
        .put("head_commit", suite(run).values().get("head_commit"))
        .putEach("actor triggering_actor", payloads().user("author"))
        .putEach("repository head_repository", payloads().repository(repository))
        .putEach("created_at updated_at run_started_at", run.started)
        .putUrls(url, "html jobs logs check_suite cancel rerun artifacts workflow");
  }

  Fields artifact(WorkflowRun run, WorkflowRun.Artifact artifact) {
    var url = api("/actions/artifacts/" + artifact.id());
    return new Fields()
        .putId(artifact.id())
        .put("name", artifact.name())
        .put("size_in_bytes", artifact.size())
        .put("url", url)
        .put("archive_download_url", url + "/zip")
        .put("expired", false)
        .putEach("created_at updated_at", run.started)
        .put("expires_at", run.started.plus(Duration.ofDays(90)));
  }

  Fields combinedStatus(String commit, List<FakeCi.Status> shown) {
    var states = repository.ci().statusesOn(commit).stream().map(FakeCi.Status::state).toList();
    var state =
        states.contains("failure") || states.contains("error")
            ? "failure"
            : states.isEmpty() || states.contains("pending") ? "pending" : "success";
    return new Fields()
        .put("state", state)
        .put("sha", commit)
        .put("total_count", states.size())
        .put(
            "statuses",
            shown.stream()
                .map(status ->
                    status(status)
                        .put("node_id", "N_" + status.id())
                        .put("url", api("/statuses/" + commit)))
                .toList())
        .put("repository", payloads().repository(repository))
        .put("commit_url", api("/commits/" + commit))
        .put("url", api("/commits/" + commit + "/status"));
  }

  Fields statusEvent(FakeCi.Status status) {
    var url = api("/commits/" + status.commit());
    var person =
        new Fields()
            .put("name", "Author")
            .put("email", "author@example.com")
            .put("date", status.time());
    var verification =
        new Fields()
            .put("verified", false)
            .put("reason", "unsigned")
            .putEach("signature payload verified_at", null);
    var inGit =
        new Fields()
            .putEach("author committer", person)
            .put("message", "A change")
            .put("url", url)
            .put("comment_count", 0)
            .put("tree", Map.of("sha", status.commit(), "url", url))
            .put("verification", verification);
    var commit =
        new Fields()
            .put("sha", status.commit())
            .put("node_id", "N_" + status.commit())
            .put("commit", inGit)
            .put("url", url)
            .putUrls(url, "html comments")
            .putEach("author committer", null)
            .put("parents", List.of());
    var event =
        payloads()
            .event("", repository, "author")
            .put("sha", status.commit())
            .put("name", repository.fullName())
            .put("commit", commit)
            .put("branches", List.of());
    event.values().remove("action");
    event.values().putAll(status(status).values());
    return event;
  }

  private static Fields status(FakeCi.Status status) {
    return new Fields()
        .put("id", status.id())
        .put("context", status.context())
        .put("state", status.state())
        .putEach("description avatar_url", null)
        .put("target_url", Objects.toString(status.target(), null))
        .putEach("created_at updated_at", status.time());
  }

  private static Fields progress(WorkflowRun run, long id, String url) {
    return new Fields()
        .putId(id)
        .put("url", url)
        .put("head_sha", run.commit)
        .put("status", run.status())
        .put("conclusion", run.conclusion)
        .put("pull_requests", List.of());
  }

  private Fields actions() {
    return payloads()
        .app()
        .putId(ACTIONS_APP)
        .put("name", "GitHub Actions")
        .put("slug", "github-actions");
  }

  private String api(String path) {
    return payloads().api(repository, path);
  }

  private Payloads payloads() {
    return repository.site().payloads();
  }
}
