package dev.gauntlet.fake.github;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A repository on the fake GitHub. */
public final class FakeRepository {
  private static final Set<String> ROLES =
      Set.of("admin", "maintain", "write", "triage", "read", "none");

  private final long id = Ids.next();
  private final Site site;
  private final String fullName;
  private final String defaultBranch;
  private final BareRepository git;
  private final CheckRuns checkRuns = new CheckRuns();
  private final FakeCi ci = new FakeCi(this);
  private final FakeComments comments = new FakeComments(this);
  private final FakeDeployments deployments = new FakeDeployments(this);
  private final Map<String, String> roles = new ConcurrentHashMap<>();
  private final List<Issue> issues = new CopyOnWriteArrayList<>();
  private final List<FakePullRequest> pullRequests = new CopyOnWriteArrayList<>();

  private volatile boolean isPublic;
  private volatile @Nullable Refusal barrier;

  FakeRepository(Site site, String fullName, String defaultBranch, BareRepository git) {
    this.site = site;
    this.fullName = fullName;
    this.defaultBranch = defaultBranch;
    this.git = git;
  }

  public long id() {
    return id;
  }

  public String fullName() {
    return fullName;
  }

  public URI cloneUrl() {
    return URI.create(site.url() + "/" + fullName + ".git");
  }

  public FakeRepository makePublic() {
    isPublic = true;
    return this;
  }

  /** Gives {@code login} a role: admin, maintain, write, triage, read or none. */
  public FakeRepository grant(String login, String permission) {
    if (!ROLES.contains(permission)) {
      throw new IllegalArgumentException(permission + " is not one of " + ROLES);
    }
    roles.put(login, permission);
    return this;
  }

  /**
   * Commits to {@code branch}, which starts from the default branch if it is new, and returns the
   * commit's id. A null value deletes its file. No webhook is sent.
   */
  public synchronized String commit(String branch, Map<String, @Nullable String> files) {
    return git.commit("refs/heads/" + branch, tip(branch), files);
  }

  public int openIssue(String title, @Nullable String body) {
    return addIssue(title, body, "reporter").number();
  }

  /** Deletes the installation. Like the next three, it takes effect on this repository only. */
  public Delivery uninstall() {
    return changeAccess(Refusal.notFound(), "deleted");
  }

  public Delivery suspend() {
    return changeAccess(new Refusal(403, "This installation has been suspended"), "suspend");
  }

  public Delivery unsuspend() {
    return changeAccess(null, "unsuspend");
  }

  public Delivery removeFromInstallation() {
    barrier =
        new Refusal(422, "A repository does not exist or is not accessible to the installation.");
    return site.webhooks().announce("installation_repositories", site.payloads().removal(this));
  }

  private Delivery changeAccess(@Nullable Refusal refusal, String action) {
    barrier = refusal;
    return site.webhooks()
        .announce("installation", site.payloads().installationEvent(action, this));
  }

  /** The answer to a request for a token, while the App is shut out. */
  Optional<Refusal> barrier() {
    return Optional.ofNullable(barrier);
  }

  public FakeDeployments deployments() {
    return deployments;
  }

  public FakeComments comments() {
    return comments;
  }

  public FakeCi ci() {
    return ci;
  }

  public NewPullRequest pullRequest() {
    return new NewPullRequest(this);
  }

  /** The branch's last commit. A new branch is first made from the default branch. */
  synchronized String tip(String branch) {
    var ref = "refs/heads/" + branch;
    return git.resolve(ref)
        .orElseGet(() -> {
          var start = git.resolve("HEAD").orElseThrow();
          git.point(ref, start);
          return start;
        });
  }

  synchronized Issue addIssue(String title, @Nullable String body, String author) {
    var issue = new Issue(Ids.next(), issues.size() + 1, title, body, author, Instant.now());
    issues.add(issue);
    return issue;
  }

  void add(FakePullRequest pullRequest) {
    pullRequests.add(pullRequest);
  }

  List<FakePullRequest> pullRequests() {
    return pullRequests;
  }

  Optional<Issue> findIssue(long number) {
    return issues.stream().filter(it -> it.number() == number).findFirst();
  }

  Optional<FakePullRequest> findPullRequest(long number) {
    return pullRequests.stream().filter(it -> it.number() == number).findFirst();
  }

  String roleOf(String login) {
    var role = roles.getOrDefault(login, "none");
    return isPublic && role.equals("none") ? "read" : role;
  }

  boolean hasCollaborator(String login) {
    return !roles.getOrDefault(login, "none").equals("none");
  }

  String owner() {
    return fullName.substring(0, fullName.indexOf('/'));
  }

  String name() {
    return fullName.substring(fullName.indexOf('/') + 1);
  }

  String defaultBranch() {
    return defaultBranch;
  }

  boolean isPublic() {
    return isPublic;
  }

  Site site() {
    return site;
  }

  BareRepository git() {
    return git;
  }

  CheckRuns checkRuns() {
    return checkRuns;
  }
}
