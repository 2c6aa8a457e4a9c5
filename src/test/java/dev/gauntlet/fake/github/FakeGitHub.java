package dev.gauntlet.fake.github;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A GitHub on a loopback port, with one App installed on every account: real git repositories over
 * HTTP, the part of the REST API that Gauntlet uses, and signed webhooks. Safe for several threads.
 */
public final class FakeGitHub implements AutoCloseable {
  /** A request as it was answered. The path has no query and no {@code /api/v3} prefix. */
  public record Request(String method, String path, String body, int status) {}

  private final Path folder;
  private final App app = App.fromManifest();
  private final Repositories repositories = new Repositories();
  private final Tokens tokens = new Tokens(app);
  private final Webhooks webhooks = new Webhooks(app);
  private final Payloads payloads = new Payloads(this::url, app, repositories);
  private final RestApi api = new RestApi(repositories, tokens, payloads, webhooks.log());
  private final Traffic traffic = new Traffic(api, new GitHttp(repositories, tokens));
  private final WireMockServer server;

  /** Starts the server, which keeps its repositories in {@code folder}. */
  public FakeGitHub(Path folder) {
    this.folder = folder.toAbsolutePath();
    server =
        new WireMockServer(
            options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .http2PlainDisabled(true)
                .gzipDisabled(true)
                .templatingEnabled(false)
                .disableRequestJournal()
                .stubRequestLoggingDisabled(true)
                .extensions(traffic));
    server.start();
    server.stubFor(any(anyUrl()));
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + server.port());
  }

  /** The environment that makes Gauntlet this GitHub's App. */
  public Map<String, String> appSettings() {
    return Map.of(
        "GAUNTLET_GITHUB_URL", url().toString(),
        "GAUNTLET_APP_ID", String.valueOf(App.ID),
        "GAUNTLET_PRIVATE_KEY", App.privateKeyPem(),
        "GAUNTLET_WEBHOOK_SECRET", app.webhookSecret());
  }

  /** The environment that adds sign-in. */
  public Map<String, String> signInSettings() {
    return Map.of(
        "GAUNTLET_CLIENT_ID",
        People.CLIENT_ID,
        "GAUNTLET_CLIENT_SECRET",
        api.people().clientSecret());
  }

  /** Whoever is sent here to sign in consents as {@code login}, or refuses if that is null. */
  public void consent(@Nullable String login, URI registeredCallback) {
    api.people().consent(login, registeredCallback);
  }

  /** The token that {@code login} would get by signing in. */
  String tokenOf(String login) {
    return tokens.issueTo(login);
  }

  /** Ends the tokens that {@code login} got by signing in. */
  public void revoke(String login) {
    tokens.revoke(login);
  }

  public Registrar registrar() {
    return api.registrar();
  }

  /** A personal token that reads every repository. */
  public String userToken() {
    return tokens.personal();
  }

  /** Sends webhooks to {@code webhook} from now on. */
  public void deliverTo(URI webhook) {
    webhooks.deliverTo(webhook);
  }

  /**
   * From now on an event is only returned, for {@link Delivery#sendTo} or {@link Delivery#lose}.
   */
  public void withholdWebhooks() {
    webhooks.deliverTo(null);
  }

  /** Refuses the next request whose whole path matches, with a body that speaks of a rate limit. */
  public void limit(String method, String pathRegex, int status, Map<String, String> headers) {
    traffic.limit(method, pathRegex, status, headers);
  }

  /** Asks for each request whether it gets a 502, and whether its answer is lost. */
  public void failWhen(BooleanSupplier refuses, BooleanSupplier loses) {
    traffic.failWhen(refuses, loses);
  }

  /** Signs and sends any payload, whether or not the App subscribes to the event. */
  public Delivery deliver(String event, String json) {
    return webhooks.deliver(event, json.getBytes(UTF_8));
  }

  /** A private repository with one commit on {@code main}. The first one's account owns the App. */
  public FakeRepository createRepository(String fullName, Map<String, String> files) {
    var git = BareRepository.empty(folder.resolve(fullName + ".git"), "main");
    git.commit("refs/heads/main", null, files);
    return add(fullName, "main", git);
  }

  /**
   * A private repository that borrows the objects of a local one, which is only read. Commits keep
   * their ids, unless the local repository is shallow.
   */
  public FakeRepository importRepository(
      String fullName, Path localRepository, String baseRevision, String defaultBranch) {
    var git =
        BareRepository.borrowing(localRepository, folder.resolve(fullName + ".git"), defaultBranch);
    git.point("refs/heads/" + defaultBranch, git.adopt(baseRevision));
    return add(fullName, defaultBranch, git);
  }

  private FakeRepository add(String fullName, String defaultBranch, BareRepository git) {
    var repository =
        new FakeRepository(
            new Site(url(), payloads, webhooks, traffic), fullName, defaultBranch, git);
    repositories.add(repository);
    return repository;
  }

  /** Every request so far, git's included, in order of arrival. */
  public List<Request> requests() {
    return traffic.requests();
  }

  /** Every attempt to change something, refused ones included. */
  public List<Request> writes() {
    return requests().stream().filter(FakeGitHub::isWrite).toList();
  }

  private static boolean isWrite(Request request) {
    return switch (request.method()) {
      case "GET", "HEAD" -> false;
      case "POST" ->
          !request
                  .path()
                  .matches(
                      "/[^/]+/[^/]+/git-upload-pack|/login/oauth/access_token|/app/installations/\\d+/access_tokens")
              && !(request.path().equals(Call.GRAPHQL)
                  && request.body().startsWith("{\"query\":\"query("));
      default -> true;
    };
  }

  /** Answers the next requests whose whole path matches with {@code status}, to no effect. */
  public void fail(String method, String pathRegex, int status, int times) {
    traffic.fail(method, pathRegex, status, times);
  }

  /** Lets the next request whose whole path matches take effect, then resets its connection. */
  public void loseAnswer(String method, String pathRegex) {
    traffic.loseAnswer(method, pathRegex);
  }

  /** From now on installations have accepted all of the manifest's permissions but these. */
  public void withhold(String... subjects) {
    tokens.withhold(Set.of(subjects));
  }

  /** Creates after all the check run that a failed request asked for, as a slow GitHub can. */
  public void carryOut(FakeRepository repository, Request creation) throws IOException {
    repository.checkRuns().create(Fields.JSON.readTree(creation.body()));
  }

  /** Ends every installation token issued so far, ahead of the time that it was promised. */
  public void expireTokens() {
    tokens.expireAll();
  }

  @Override
  public void close() {
    server.stop();
    webhooks.close();
  }
}
