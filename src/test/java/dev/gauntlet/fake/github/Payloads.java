package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.fake.github.BareRepository.Entry;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * GitHub's JSON for each kind of object. One shape serves both the API and the webhooks, so it has
 * the fields that either requires. Addresses of endpoints that are not served only fill their
 * field.
 */
final class Payloads {
  private static final Instant FOUNDED = Instant.parse("2020-01-01T00:00:00Z");
  private static final int INLINE_BYTES = 1024 * 1024;

  private final Supplier<URI> site;
  private final App app;
  private final Repositories repositories;
  private final Map<String, Long> ids = new ConcurrentHashMap<>();

  Payloads(Supplier<URI> site, App app, Repositories repositories) {
    this.site = site;
    this.app = app;
    this.repositories = repositories;
  }

  /** What the payloads of all events have in common. */
  Fields event(String action, FakeRepository repository, String sender) {
    return new Fields()
        .put("action", action)
        .put("repository", repository(repository))
        .put("sender", user(sender))
        .put("installation", new Fields().putId(repositories.installationOf(repository)));
  }

  App registered() {
    return app;
  }

  Fields app() {
    return grant()
        .putId(App.ID)
        .put("name", app.name())
        .put("slug", app.slug())
        .put("description", null)
        .put("owner", user(repositories.appOwner()))
        .putEach("external_url html_url", web("/apps/" + app.slug()));
  }

  Fields installation(long id, String account) {
    // The description wants the account to be a user and an enterprise at once.
    var owner =
        user(account).putEach("name slug", account).putEach("created_at updated_at", FOUNDED);
    return grant()
        .put("id", id)
        .put("app_id", App.ID)
        .put("app_slug", app.slug())
        .put("account", owner)
        .put("target_id", idOf("user", account))
        .put("target_type", "User")
        .put("repository_selection", "all")
        .put("html_url", web("/settings/installations/" + id))
        .putUrls(api("/app/installations/" + id), "access_tokens")
        .putUrls(api("/installation"), "repositories")
        .putEach("single_file_name suspended_by suspended_at", null);
  }

  private Fields grant() {
    return new Fields()
        .put("permissions", app.permissions().levels())
        .put("events", app.events())
        .putEach("created_at updated_at", FOUNDED);
  }

  Fields user(String login) {
    var url = api("/users/" + login);
    return new Fields()
        .putId(idOf("user", login))
        .put("login", login)
        .put("type", login.endsWith("[bot]") ? "Bot" : "User")
        .put("site_admin", false)
        .put("gravatar_id", "")
        .put("url", url)
        .put("html_url", web("/" + login))
        .putUrls(
            url,
            "avatar events followers following gists organizations received_events repos starred"
                + " subscriptions");
  }

  Fields permission(FakeRepository repository, String login) {
    var role = repository.roleOf(login);
    var permission =
        switch (role) {
          case "maintain" -> "write";
          case "triage" -> "read";
          default -> role;
        };
    return new Fields()
        .put("permission", permission)
        .put("role_name", role)
        .put("user", user(login).put("role_name", role));
  }

  Fields repository(FakeRepository repository) {
    return repository(repository, repository.owner(), repository.id());
  }

  /** The original, or the fork of it that {@code owner} has. */
  private Fields repository(FakeRepository original, String owner, long id) {
    var fullName = owner + "/" + original.name();
    var url = api("/repos/" + fullName);
    return new Fields()
        .putId(id)
        .put("name", original.name())
        .put("full_name", fullName)
        .put("owner", user(owner))
        .put("fork", id != original.id())
        .put("private", !original.isPublic())
        .put("visibility", original.isPublic() ? "public" : "private")
        .put("default_branch", original.defaultBranch())
        .put("topics", List.of())
        .put("url", url)
        .putEach("html_url svn_url", web("/" + fullName))
        .putEach("clone_url git_url ssh_url", web("/" + fullName + ".git"))
        .putUrls(
            url,
            """
            archive assignees blobs branches collaborators comments commits compare contents
            contributors deployments downloads events forks git_commits git_refs git_tags hooks
            issue_comment issue_events issues keys labels languages merges milestones notifications
            pulls releases stargazers statuses subscribers subscription tags teams trees\
            """)
        .putEach(
            """
            forks forks_count network_count open_issues open_issues_count size stargazers_count
            subscribers_count watchers watchers_count\
            """,
            0)
        .put("has_issues", true)
        .putEach(
            "archived disabled has_discussions has_downloads has_pages has_projects has_wiki",
            false)
        .putEach("description homepage language license mirror_url", null)
        .putEach("created_at updated_at pushed_at", FOUNDED);
  }

  Fields issue(FakeRepository repository, Issue issue) {
    var url = api(repository, "/issues/" + issue.number());
    var fields =
        conversation(repository, issue)
            .put("url", url)
            .put("html_url", web("/" + repository.fullName() + "/issues/" + issue.number()))
            .put("repository_url", api(repository, ""))
            .putUrls(url, "comments events labels")
            .put("reactions", reactions(url));
    repository
        .findPullRequest(issue.number())
        .ifPresent(pull ->
            withState(fields, pull)
                .put("pull_request", withAddresses(new Fields(), pull).put("merged_at", null)));
    return fields;
  }

  Fields pullRequest(FakePullRequest pull) {
    var repository = pull.repository();
    var revision = pull.revision();
    var headOwner = pull.isFromFork() ? pull.issue().author() : repository.owner();
    var headId =
        pull.isFromFork() ? idOf("fork", headOwner + " " + repository.id()) : repository.id();
    var url = api(pull);
    var issueUrl = api(repository, "/issues/" + pull.number());
    return withAddresses(withState(conversation(repository, pull.issue()), pull), pull)
        .put(
            "base",
            branch(repository.owner(), pull.baseBranch(), revision.base())
                .put("repo", repository(repository)))
        .put(
            "head",
            branch(headOwner, pull.headBranch(), revision.head())
                .put("repo", repository(repository, headOwner, headId)))
        .put("commits", revision.size().commits())
        .put("changed_files", revision.size().files())
        .put("additions", revision.size().additions())
        .put("deletions", revision.size().deletions())
        .put("issue_url", issueUrl)
        .putUrls(issueUrl, "comments")
        .putUrls(url, "commits review_comment review_comments statuses")
        .put(
            "_links",
            links("self html issue comments commits review_comment review_comments statuses", url))
        .put("review_comments", 0)
        .put("mergeable_state", "unknown")
        .put("maintainer_can_modify", false)
        .put("merged", pull.merged() != null)
        .put("merged_at", pull.merged())
        .putEach("requested_reviewers requested_teams", List.of())
        .putEach("auto_merge merge_commit_sha mergeable merged_by", null);
  }

  private Fields conversation(FakeRepository repository, Issue issue) {
    return writing(repository, issue.author(), issue.body(), issue.created())
        .putId(issue.id())
        .put("number", issue.number())
        .put("title", issue.title())
        .put("state", "open")
        .put("locked", false)
        .put("comments", repository.comments().on(issue.number()).size())
        .putEach("assignees labels", List.of())
        .putEach("active_lock_reason assignee closed_at milestone", null);
  }

  private Fields withState(Fields fields, FakePullRequest pull) {
    var closed = pull.closed();
    return fields
        .put("state", closed == null ? "open" : "closed")
        .put("closed_at", closed)
        .put("draft", pull.isDraft())
        .put("html_url", pull.url())
        .put("labels", pull.labels().stream().map(name -> label(pull.repository(), name)).toList());
  }

  private Fields withAddresses(Fields fields, FakePullRequest pull) {
    return fields
        .put("url", api(pull))
        .put("html_url", pull.url())
        .put("diff_url", pull.url() + ".diff")
        .put("patch_url", pull.url() + ".patch");
  }

  private Fields branch(String owner, String name, String commit) {
    return new Fields()
        .put("label", owner + ":" + name)
        .put("ref", name)
        .put("sha", commit)
        .put("user", user(owner));
  }

  Fields label(FakeRepository repository, String name) {
    return new Fields()
        .putId(idOf("label", name))
        .put("name", name)
        .put("url", api(repository, "/labels/" + name))
        .put("color", "ededed")
        .put("default", false)
        .putEach("description archived_at archived_by", null);
  }

  Fields issueComment(FakeRepository repository, int number, String login, String text) {
    var page =
        repository
            .findPullRequest(number)
            .map(pull -> pull.url().toString())
            .orElse(repository.site().url() + "/" + repository.fullName() + "/issues/" + number);
    return comment(repository, "issues", page + "#issuecomment-", login, text)
        .put("issue_url", api(repository, "/issues/" + number))
        .put("performed_via_github_app", null);
  }

  Fields reviewComment(FakePullRequest pull, String login, String path, int line, String text) {
    return comment(pull.repository(), "pulls", pull.url() + "#discussion_r", login, text)
        .put("pull_request_review_id", Ids.next())
        .put("pull_request_url", api(pull))
        .put("_links", links("self html pull_request", api(pull)))
        .put("path", path)
        .put("side", "RIGHT")
        .put("diff_hunk", "")
        .putEach("commit_id original_commit_id", pull.head())
        .putEach("line original_line position original_position", line)
        .put("subject_type", "line")
        .putEach("start_line original_start_line start_side", null);
  }

  private Fields comment(
      FakeRepository repository, String kind, String anchor, String login, String text) {
    var id = Ids.next();
    var url = api(repository, "/" + kind + "/comments/" + id);
    return writing(repository, login, text, Instant.now())
        .putId(id)
        .put("url", url)
        .put("html_url", anchor + id)
        .put("reactions", reactions(url));
  }

  private Fields writing(
      FakeRepository repository, String login, @Nullable String body, Instant time) {
    return new Fields()
        .put("user", user(login))
        .put("author_association", repository.hasCollaborator(login) ? "COLLABORATOR" : "NONE")
        .put("body", body)
        .putEach("created_at updated_at", time);
  }

  private static Fields reactions(String subject) {
    return new Fields()
        .put("url", subject + "/reactions")
        .putEach("total_count +1 -1 confused eyes heart hooray laugh rocket", 0);
  }

  private static Fields links(String names, String url) {
    return new Fields().putEach(names, Map.of("href", url));
  }

  Fields entry(FakeRepository repository, String commit, Entry entry) {
    var path = entry.path();
    var url = api(repository, "/contents/" + path) + "?ref=" + commit;
    return new Fields()
        .put("type", entry.isFolder() ? "dir" : "file")
        .put("name", path.substring(path.lastIndexOf('/') + 1))
        .put("path", path)
        .put("sha", entry.id())
        .put("size", entry.size())
        .put("url", url)
        .putEach("git_url html_url download_url", null)
        .put("_links", new Fields().put("self", url).putEach("git html", null));
  }

  /** GitHub leaves out the content of a large file, and wraps that of the others. */
  Fields file(FakeRepository repository, String commit, Entry entry) {
    var fields = entry(repository, commit, entry);
    if (entry.size() > INLINE_BYTES) {
      return fields.put("encoding", "none").put("content", "");
    }
    var content =
        Base64.getMimeEncoder(60, new byte[] {'\n'})
            .encodeToString(repository.git().content(entry));
    return fields.put("encoding", "base64").put("content", content + "\n");
  }

  Fields checkRun(FakeRepository repository, CheckRun run) {
    var details = repository.checkRuns().detailsOf(run);
    var url = api(repository, "/check-runs/" + run.id());
    return new Fields()
        .putId(run.id())
        .put("name", run.name())
        .put("head_sha", run.headSha())
        .put("external_id", run.externalId())
        .put("status", run.status())
        .put("conclusion", run.conclusion())
        .put("started_at", details.started())
        .put("completed_at", run.isCompleted() ? details.updated() : null)
        .put("url", url)
        .put("html_url", web("/" + repository.fullName() + "/runs/" + run.id()))
        .put("details_url", requireNonNullElse(details.url(), web("/apps/" + app.slug())))
        .put(
            "output",
            new Fields()
                .put("title", run.title())
                .put("summary", run.summary())
                .put("text", details.text())
                .put("annotations_count", run.annotations().size())
                .putUrls(url, "annotations"))
        .put("check_suite", Map.of("id", idOf("suite", run.headSha())))
        .put("app", app())
        .put("pull_requests", List.of());
  }

  Fields checkSuite(FakeRepository repository, String head) {
    var id = idOf("suite", head);
    var url = api(repository, "/check-suites/" + id);
    var commit =
        new Fields()
            .putEach("id tree_id", head)
            .put("message", "A change")
            .put("timestamp", FOUNDED)
            .putEach("author committer", Map.of("name", "Author", "email", "author@example.com"));
    return new Fields()
        .putId(id)
        .putEach("head_sha after", head)
        .putEach("head_branch before conclusion", null)
        .put("status", "queued")
        .put("url", url)
        .putUrls(url, "check_runs")
        .put("latest_check_runs_count", 1)
        .put("head_commit", commit)
        .put("app", app())
        .put("pull_requests", List.of())
        .putEach("created_at updated_at", FOUNDED);
  }

  /** An event of the installation on the account of {@code repository}. */
  Fields installationEvent(String action, FakeRepository repository) {
    return new Fields()
        .put("action", action)
        .put("sender", user(repository.owner()))
        .put(
            "installation",
            installation(repositories.installationOf(repository), repository.owner()));
  }

  Fields removal(FakeRepository repository) {
    var brief =
        new Fields()
            .putId(repository.id())
            .put("name", repository.name())
            .put("full_name", repository.fullName())
            .put("private", !repository.isPublic());
    return installationEvent("removed", repository)
        .put("repository_selection", "selected")
        .put("repositories_added", List.of())
        .put("repositories_removed", List.of(brief))
        .put("requester", null);
  }

  long idOf(String kind, String name) {
    return ids.computeIfAbsent(kind + " " + name, _ -> Ids.next());
  }

  private String api(FakePullRequest pull) {
    return api(pull.repository(), "/pulls/" + pull.number());
  }

  String api(FakeRepository repository, String path) {
    return api("/repos/" + repository.fullName() + path);
  }

  private String api(String path) {
    return web(Call.API + path);
  }

  private String web(String path) {
    return site.get() + URLEncoder.encode(path, UTF_8).replace("%2F", "/").replace("+", "%20");
  }
}
