package dev.gauntlet.fake.github;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The REST endpoints, each with the permission that it takes. Any other is not found. */
final class RestApi {
  private interface Handler {
    Reply answer(Call call, Matcher path);
  }

  private interface RepositoryHandler {
    Reply answer(Call call, FakeRepository repository, Matcher path);
  }

  private record Route(String method, Pattern path, Handler handler) {}

  private static final String NUMBER = "(?<number>\\d{1,18})";

  private final Repositories repositories;
  private final Tokens tokens;
  private final Payloads payloads;
  private final People people;
  private final Registrar registrar;
  private final DeliveryLog deliveries;
  private final CiApi ci = new CiApi();
  private final List<Route> routes =
      List.of(
          new Route("POST", Registrar.FORM, (call, _) -> registrar().create(call)),
          new Route(
              "POST",
              Pattern.compile("/app-manifests/(\\w+)/conversions"),
              (_, path) -> registrar().convert(path.group(1), people().clientSecret())),
          ofApp("GET", "/hook/config", (_, _) -> registrar().webhook()),
          ofApp("GET", "", (_, _) -> registrar().app()),
          ofApp("GET", "/installations", this::installations),
          new Route("GET", Pattern.compile("/installation/repositories"), this::installed),
          new Route(
              "GET",
              Pattern.compile(People.FLOW + "authorize"),
              (call, _) -> people().authorize(call)),
          new Route(
              "POST",
              Pattern.compile(People.FLOW + "access_token"),
              (call, _) -> people().exchange(call)),
          new Route("GET", Pattern.compile("/user"), (call, _) -> people().user(call)),
          new Route(
              "GET",
              Pattern.compile("/user/installations"),
              (call, _) -> people().installations(call)),
          new Route(
              "GET",
              Pattern.compile("/user/installations/" + NUMBER + "/repositories"),
              (call, path) -> people().repositories(call, number(path))),
          ofRepository("GET", "/pulls", "pull_requests", this::pullRequests),
          ofApp("GET", "/hook/deliveries", this::listDeliveries),
          ofApp("GET", "/hook/deliveries/" + NUMBER, this::delivery),
          ofApp("GET", "/installations/" + NUMBER, this::installation),
          ofApp("POST", "/installations/" + NUMBER + "/access_tokens", this::accessToken),
          ofRepository("GET", "", "metadata", this::repository),
          ofRepository("GET", "/pulls/" + NUMBER, "pull_requests", this::pullRequest),
          ofRepository(
              "GET", "/pulls/" + NUMBER + "/comments", "pull_requests", this::reviewComments),
          ofRepository("GET", "/issues/" + NUMBER, "issues", this::issue),
          ofRepository(
              "GET", "/collaborators/(?<login>[^/]+)/permission", "metadata", this::permission),
          ofRepository("GET", "/contents/?(?<path>(?<=/).*?|)/?", "contents", this::contents),
          ofRepository("GET", "/commits/(?<ref>.+)/check-runs", "checks", this::listCheckRuns),
          ofRepository("GET", "/commits/(?<ref>.+)/status", "statuses", ci::status),
          ofRepository("GET", "/issues/" + NUMBER + "/comments", "issues", FakeComments::list),
          new Route("POST", Pattern.compile(Call.GRAPHQL), this::graphQl),
          ofRepository("GET", "/deployments", "deployments", FakeDeployments::list),
          ofRepository(
              "GET",
              "/deployments/" + NUMBER + "/statuses",
              "deployments",
              FakeDeployments::statuses),
          ofRepository("GET", "/actions/runs", "actions", ci::runs),
          ofRepository("GET", "/actions/runs/" + NUMBER + "/artifacts", "actions", ci::artifacts),
          ofRepository("GET", "/actions/artifacts/" + NUMBER + "/zip", "actions", ci::download),
          new Route("GET", Pattern.compile(CiApi.STORAGE + ".*"), (call, _) -> ci.stored(call)),
          ofRepository("POST", "/check-runs", "checks", this::createCheckRun),
          ofRepository("PATCH", "/check-runs/" + NUMBER, "checks", this::updateCheckRun));

  RestApi(Repositories repositories, Tokens tokens, Payloads payloads, DeliveryLog deliveries) {
    this.deliveries = deliveries;
    this.repositories = repositories;
    this.tokens = tokens;
    this.payloads = payloads;
    people = new People(repositories, tokens, payloads);
    registrar = new Registrar(payloads);
  }

  Registrar registrar() {
    return registrar;
  }

  People people() {
    return people;
  }

  Reply answer(Call call) {
    for (var route : routes) {
      var path = route.path().matcher(call.path());
      if (route.method().equals(call.method()) && path.matches()) {
        return route.handler().answer(call, path);
      }
    }
    throw Refusal.notFound();
  }

  private Route ofApp(String method, String tail, Handler handler) {
    return new Route(
        method,
        Pattern.compile("/app" + tail),
        (call, path) -> {
          tokens.requireApp(call);
          return handler.answer(call, path);
        });
  }

  private Route ofRepository(
      String method, String tail, String subject, RepositoryHandler handler) {
    return new Route(
        method,
        Pattern.compile("/repos/(?<repository>[^/]+/[^/]+)" + tail),
        (call, path) -> {
          var caller = tokens.ofApi(call);
          var repository =
              repositories.named(path.group("repository")).orElseThrow(Refusal::notFound);
          caller.require(repository, subject, method.equals("GET") ? "read" : "write");
          return handler.answer(call, repository, path);
        });
  }

  private Reply graphQl(Call call, Matcher path) {
    return FakeComments.editor(call, tokens.ofApi(call), repositories.all());
  }

  private Reply listDeliveries(Call call, Matcher path) {
    return deliveries.list(call);
  }

  private Reply delivery(Call call, Matcher path) {
    return deliveries.one(number(path));
  }

  private Reply installation(Call call, Matcher path) {
    var account = repositories.installedAs(number(path)).getFirst().owner();
    return Reply.json(
        200,
        payloads.installation(number(path), account).put("permissions", tokens.granted().levels()));
  }

  private Reply installations(Call call, Matcher path) {
    return page(
        call,
        repositories.all().stream()
            .map(it -> Map.entry(repositories.installationOf(it), it.owner()))
            .distinct()
            .map(it ->
                payloads
                    .installation(it.getKey(), it.getValue())
                    .put("permissions", tokens.granted().levels()))
            .toList(),
        shown -> shown);
  }

  private Reply installed(Call call, Matcher path) {
    if (!(tokens.ofApi(call) instanceof Caller.Installation installation)) {
      throw new Refusal(403, "You must authenticate with an installation access token");
    }
    return CiApi.listing(
        call,
        "repositories",
        repositories.all().stream()
            .filter(it -> installation.scope().test(it) && it.barrier().isEmpty())
            .map(payloads::repository)
            .toList());
  }

  /** The newest first, whatever order is asked for. */
  private Reply pullRequests(Call call, FakeRepository repository, Matcher path) {
    var state = call.query("state").orElse("open");
    return page(
        call,
        repository.pullRequests().reversed().stream()
            .filter(pull ->
                state.equals("all") || state.equals(pull.closed() == null ? "open" : "closed"))
            .map(payloads::pullRequest)
            .toList(),
        shown -> shown);
  }

  private Reply accessToken(Call call, Matcher path) {
    var token = tokens.issue(repositories.installedAs(number(path)), call.json());
    return Reply.json(
        201,
        new Fields()
            .put("token", token.token())
            .put("expires_at", token.expiry())
            .put("permissions", token.permissions().levels()));
  }

  private Reply repository(Call call, FakeRepository repository, Matcher path) {
    return Reply.json(200, payloads.repository(repository));
  }

  private Reply pullRequest(Call call, FakeRepository repository, Matcher path) {
    return Reply.json(
        200,
        payloads.pullRequest(
            repository.findPullRequest(number(path)).orElseThrow(Refusal::notFound)));
  }

  private Reply reviewComments(Call call, FakeRepository repository, Matcher path) {
    var comments =
        repository.findPullRequest(number(path)).orElseThrow(Refusal::notFound).reviewComments();
    return page(call, comments, shown -> shown);
  }

  private Reply issue(Call call, FakeRepository repository, Matcher path) {
    return Reply.json(
        200,
        payloads.issue(
            repository, repository.findIssue(number(path)).orElseThrow(Refusal::notFound)));
  }

  private Reply permission(Call call, FakeRepository repository, Matcher path) {
    if (call.header("Authorization").isEmpty()) {
      throw new Refusal(401, "Requires authentication");
    }
    return Reply.json(200, payloads.permission(repository, path.group("login")));
  }

  private Reply contents(Call call, FakeRepository repository, Matcher path) {
    var git = repository.git();
    var ref = call.query("ref").orElse(repository.defaultBranch());
    var commit =
        git.resolve(ref).orElseThrow(() -> new Refusal(404, "No commit found for the ref " + ref));
    var entry = git.entry(commit, path.group("path")).orElseThrow(Refusal::notFound);
    return Reply.json(
        200,
        entry.isFolder()
            ? git.children(entry).stream()
                .map(it -> payloads.entry(repository, commit, it))
                .toList()
            : payloads.file(repository, commit, entry));
  }

  private Reply listCheckRuns(Call call, FakeRepository repository, Matcher path) {
    var commit = commit(repository, path.group("ref"));
    var runs = repository.checkRuns().on(List.of(commit)).reversed();
    var names = new HashSet<String>();
    var matching =
        runs.stream()
            .filter(
                run -> call.query("filter").orElse("latest").equals("all") || names.add(run.name()))
            .filter(run -> call.query("check_name").map(run.name()::equals).orElse(true))
            .filter(run -> call.query("status").map(run.status()::equals).orElse(true))
            .filter(_ -> call.query("app_id").map(String.valueOf(App.ID)::equals).orElse(true))
            .toList();
    var jobs =
        repository.ci().runs().stream()
            .filter(run -> run.commit.equals(commit) && call.query("app_id").isEmpty())
            .filter(run -> call.query("check_name").map(run.name::equals).orElse(true))
            .filter(run -> call.query("status").map(run.status()::equals).orElse(true))
            .map(new CiPayloads(repository)::job);
    return CiApi.listing(
        call,
        "check_runs",
        Stream.concat(matching.stream().map(run -> payloads.checkRun(repository, run)), jobs)
            .toList());
  }

  static <T> Reply page(Call call, List<T> all, Function<List<T>, Object> body) {
    int size = Math.clamp(call.query("per_page").map(Integer::parseInt).orElse(30), 1, 100);
    int page = call.query("page").map(Integer::parseInt).orElse(1);
    var reply =
        Reply.json(200, body.apply(all.stream().skip((page - 1L) * size).limit(size).toList()));
    return page * size < all.size()
        ? reply.with("Link", "<" + call.urlOfPage(page + 1) + ">; rel=\"next\"")
        : reply;
  }

  private Reply createCheckRun(Call call, FakeRepository repository, Matcher path) {
    var request = call.json();
    var head = request.path("head_sha").asText();
    Refusal.unless(commit(repository, head).equals(head), "head_sha must be a full commit id");
    return Reply.json(201, payloads.checkRun(repository, repository.checkRuns().create(request)));
  }

  private Reply updateCheckRun(Call call, FakeRepository repository, Matcher path) {
    return Reply.json(
        200,
        payloads.checkRun(repository, repository.checkRuns().update(number(path), call.json())));
  }

  private static String commit(FakeRepository repository, String ref) {
    return repository
        .git()
        .resolve(ref)
        .orElseThrow(() -> new Refusal(422, "No commit found for SHA: " + ref));
  }

  static long number(Matcher path) {
    return Long.parseLong(path.group("number"));
  }
}
