package dev.gauntlet.fake.github;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A pull request. Each change sends its webhook, and returns when the App has answered. */
public final class FakePullRequest {
  /** The commits at the last push. As on GitHub, {@code base} does not follow its branch. */
  record Revision(String base, String head, BareRepository.Size size) {}

  private final FakeRepository repository;
  private final Issue issue;
  private final boolean fromFork;
  private final Payloads payloads;
  private final List<Revision> revisions = new CopyOnWriteArrayList<>();
  private final List<String> labels = new CopyOnWriteArrayList<>();
  private final List<Delivery> deliveries = new CopyOnWriteArrayList<>();
  private final List<Fields> reviewComments = new CopyOnWriteArrayList<>();
  private final Set<Long> awaited = ConcurrentHashMap.newKeySet();
  private volatile String baseBranch;
  private volatile boolean draft;
  private volatile @Nullable Instant closed;
  private volatile boolean merged;

  FakePullRequest(
      FakeRepository repository, Issue issue, String baseBranch, boolean fromFork, boolean draft) {
    this.repository = repository;
    this.issue = issue;
    this.baseBranch = baseBranch;
    this.fromFork = fromFork;
    this.draft = draft;
    this.payloads = repository.site().payloads();
  }

  public int number() {
    return issue.number();
  }

  public String head() {
    return revision().head();
  }

  public URI url() {
    return URI.create(repository.site().url() + "/" + repository.fullName() + "/pull/" + number());
  }

  public Delivery lastDelivery() {
    return deliveries.getLast();
  }

  /** Adds a commit. A null value deletes its file. */
  public Delivery push(Map<String, @Nullable String> files) {
    var before = head();
    commitOn(before, files);
    return announce(event("synchronize").put("before", before).put("after", head()));
  }

  /** Replaces the branch with one commit on the tip of its base. */
  public Delivery forcePush(Map<String, @Nullable String> files) {
    var before = head();
    commitOn(repository.tip(baseBranch), files);
    return announce(event("synchronize").put("before", before).put("after", head()));
  }

  public Delivery close() {
    closed = Instant.now();
    return announce(event("closed"));
  }

  /** By a fast-forward, so the base branch must not have moved. */
  public Delivery merge() {
    repository.git().point("refs/heads/" + baseBranch, head());
    merged = true;
    return close();
  }

  @Nullable Instant merged() {
    return merged ? closed : null;
  }

  public Delivery reopen() {
    closed = null;
    return announce(event("reopened"));
  }

  public Delivery markReady() {
    draft = false;
    return announce(event("ready_for_review"));
  }

  /** Changes the base branch, which starts from the default branch if it is new. */
  public Delivery retarget(String branch) {
    var earlier =
        new Fields()
            .put("ref", new Fields().put("from", baseBranch))
            .put("sha", new Fields().put("from", revision().base()));
    baseBranch = branch;
    moveTo(head());
    return announce(event("edited").put("changes", new Fields().put("base", earlier)));
  }

  public Delivery label(String name) {
    labels.add(name);
    return announce(event("labeled").put("label", payloads.label(repository, name)));
  }

  /** A comment in the conversation. A login that ends in {@code [bot]} is a bot's. */
  public Delivery comment(String login, String text) {
    return announce(
        "issue_comment",
        payloads
            .event("created", repository, login)
            .put("issue", payloads.issue(repository, issue))
            .put("comment", repository.comments().post(number(), login, text).payload));
  }

  /** A comment on a line of the head. */
  public Delivery reviewComment(String login, String path, int line, String text) {
    return addReviewComment(login, payloads.reviewComment(this, login, path, line, text));
  }

  public String urlOfLastReviewComment() {
    return (String) reviewComments.getLast().values().get("html_url");
  }

  /** A further comment in the thread of the last review comment. */
  public Delivery reply(String login, String text) {
    var last = reviewComments.getLast().values();
    return addReviewComment(
        login,
        payloads
            .reviewComment(this, login, (String) last.get("path"), (int) last.get("line"), text)
            .put("in_reply_to_id", last.getOrDefault("in_reply_to_id", last.get("id"))));
  }

  private Delivery addReviewComment(String login, Fields comment) {
    reviewComments.add(comment);
    return announce(
        "pull_request_review_comment",
        payloads
            .event("created", repository, login)
            .put("pull_request", payloads.pullRequest(this))
            .put("comment", comment));
  }

  /** Presses Re-run on one check run. As for a fork, the payload names no pull request. */
  public Delivery rerun(String login, CheckRun run) {
    return announce("check_run", event("rerequested", login, run));
  }

  /** Presses Re-run on all the checks of the head. */
  public Delivery rerunAll(String login) {
    return announce(
        "check_suite",
        payloads
            .event("rerequested", repository, login)
            .put("check_suite", payloads.checkSuite(repository, head())));
  }

  /** Presses the button of {@code run} that bears {@code label}. */
  public Delivery press(String login, CheckRun run, String label) {
    return announce(
        "check_run",
        event("requested_action", login, run)
            .put("requested_action", Map.of("identifier", run.buttons().get(label))));
  }

  private Fields event(String action, String login, CheckRun run) {
    return payloads
        .event(action, repository, login)
        .put("check_run", payloads.checkRun(repository, run));
  }

  /** The runs on every head that this pull request has had, in order of creation. */
  public List<CheckRun> checkRuns() {
    return repository.checkRuns().on(heads());
  }

  /** Waits up to 30 seconds for a completed run that no earlier call has returned. */
  public CheckRun awaitCheckRun() {
    return awaitCheckRun(Duration.ofSeconds(30));
  }

  public CheckRun awaitCheckRun(Duration patience) {
    return repository
        .checkRuns()
        .await(
            run -> run.isCompleted() && heads().contains(run.headSha()) && awaited.add(run.id()),
            patience)
        .orElseThrow(() ->
            new IllegalStateException(
                "No further check run on %s completed within %s. The last webhook got status %d. Requests:%n%s"
                    .formatted(
                        url(),
                        patience,
                        lastDelivery().status(),
                        repository.site().traffic().describe())));
  }

  private List<String> heads() {
    return revisions.stream().map(Revision::head).toList();
  }

  void commitOn(String parent, Map<String, @Nullable String> files) {
    moveTo(repository.git().commit(pullRef(), parent, files));
  }

  void moveTo(String head) {
    var git = repository.git();
    git.point(pullRef(), head);
    if (!fromFork) {
      git.point("refs/heads/" + headBranch(), head);
    }
    var base = repository.tip(baseBranch);
    revisions.add(new Revision(base, head, git.sizeOfChange(base, head)));
  }

  private String pullRef() {
    return "refs/pull/" + number() + "/head";
  }

  void announceOpened() {
    announce(event("opened"));
  }

  private Fields event(String action) {
    return payloads
        .event(action, repository, issue.author())
        .put("number", number())
        .put("pull_request", payloads.pullRequest(this));
  }

  private Delivery announce(Fields payload) {
    return announce("pull_request", payload);
  }

  private Delivery announce(String event, Fields payload) {
    var delivery = repository.site().webhooks().announce(event, payload);
    deliveries.add(delivery);
    return delivery;
  }

  FakeRepository repository() {
    return repository;
  }

  Issue issue() {
    return issue;
  }

  Revision revision() {
    return revisions.getLast();
  }

  String baseBranch() {
    return baseBranch;
  }

  String headBranch() {
    return "change-" + number();
  }

  boolean isFromFork() {
    return fromFork;
  }

  boolean isDraft() {
    return draft;
  }

  @Nullable Instant closed() {
    return closed;
  }

  List<Fields> reviewComments() {
    return reviewComments;
  }

  List<String> labels() {
    return labels;
  }
}
