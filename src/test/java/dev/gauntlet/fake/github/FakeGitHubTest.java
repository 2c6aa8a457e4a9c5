package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.gauntlet.fake.github.FakeGitHub.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHCheckRunBuilder;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GitHubBuilder;

class FakeGitHubTest {
  private static final String RUNS = "/repos/acme/shop/check-runs";

  @TempDir Path folder;
  private FakeGitHub github;
  private FakeRepository repository;
  private FakePullRequest pull;

  @BeforeEach
  void start() {
    github = new FakeGitHub(folder.resolve("github"));
    repository = github.createRepository("acme/shop", Map.of("a.txt", "A\n", "old.txt", "Old\n"));
    pull = repository.pullRequest().file("é \"b\".txt", "B\n").delete("old.txt").fromFork().open();
  }

  @AfterEach
  void stop() {
    github.close();
  }

  @Test
  void servesTheProductsClient() throws Exception {
    var endpoint = github.url() + "/api/v3";
    var app =
        new GitHubBuilder()
            .withEndpoint(endpoint)
            .withJwtToken(Client.ofApp(github).token())
            .build()
            .getApp();
    var installation =
        Fields.JSON.readTree(pull.lastDelivery().body()).at("/installation/id").asLong();
    var token =
        app.getInstallationById(installation)
            .createToken()
            .repositoryIds(List.of(repository.id()))
            .create();
    var shop =
        new GitHubBuilder()
            .withEndpoint(endpoint)
            .withAppInstallationToken(token.getToken())
            .build()
            .getRepository("acme/shop");
    repository.grant("ann", "maintain");

    assertThat(app.getOwner().getLogin()).isEqualTo("acme");
    assertThat(shop.getPullRequest(1).getHead().getSha()).isEqualTo(pull.head());
    assertThat(shop.getPullRequest(1).getChangedFiles()).isEqualTo(2);
    assertThat(shop.getIssue(repository.openIssue("Broken", "Badly")).getBody()).isEqualTo("Badly");
    assertThat(shop.getPermission("ann")).isEqualTo(GHPermissionType.WRITE);
    assertThat(shop.getPermission("bob")).isEqualTo(GHPermissionType.NONE);
    assertThat(shop.getFileContent("a.txt", "main").read()).hasContent("A");

    shop.createCheckRun("Gauntlet", pull.head()).create();
    var id =
        shop.createCheckRun("Gauntlet", pull.head())
            .withExternalID("1")
            .withStatus(GHCheckRun.Status.IN_PROGRESS)
            .create()
            .getId();
    shop.updateCheckRun(id)
        .withConclusion(GHCheckRun.Conclusion.NEUTRAL)
        .add(new GHCheckRunBuilder.Output("T", "S"))
        .create();

    assertThat(pull.awaitCheckRun())
        .isEqualTo(
            new CheckRun(
                id,
                "Gauntlet",
                pull.head(),
                "1",
                "completed",
                "neutral",
                "T",
                "S",
                List.of("in_progress", "completed"),
                List.of(),
                Map.of()));
    assertThat(shop.getCheckRuns(pull.head()).toList())
        .extracting(GHCheckRun::getId)
        .containsExactly(id);
    assertThat(shop.getCheckRuns(pull.head(), Map.of("filter", "all")).withPageSize(1).toList())
        .hasSize(2);
    assertThat(github.writes())
        .extracting(Request::method)
        .containsExactly("POST", "POST", "PATCH");
    assertThatThrownBy(() -> pull.awaitCheckRun(Duration.ZERO))
        .hasMessageContaining("POST " + RUNS + " -> 201");
  }

  @Test
  void refusesAJwtThatGitHubWouldRefuse() throws Exception {
    var key = App.KEYS.getPrivate();
    var otherKey = KeyPairGenerator.getInstance("RSA").generateKeyPair().getPrivate();
    var minute = Duration.ofMinutes(1);
    for (var jwt :
        List.of(
            Client.jwt(otherKey, App.ID, minute),
            Client.jwt(key, 1, minute),
            Client.jwt(key, App.ID, minute.multipliedBy(11)),
            Client.jwt(key, App.ID, minute.negated()),
            github.userToken())) {
      assertThat(new Client(github, jwt).get("/app").status()).isEqualTo(401);
    }
  }

  @Test
  void holdsATokenToItsPermissionsRepositoriesAndLife() throws Exception {
    github.createRepository("acme/vault", Map.of());
    var client =
        Client.ofInstallation(
            github,
            pull,
            Map.of(
                "repository_ids",
                List.of(repository.id()),
                "permissions",
                Map.of("checks", "read")));
    var beyondGrant = Map.of("permissions", Map.of("contents", "write"));

    assertThat(
            Client.ofApp(github)
                .send("POST", Client.installationPath(pull) + "/access_tokens", beyondGrant)
                .status())
        .isEqualTo(422);
    assertThat(client.get("/repos/acme/shop").status()).isEqualTo(200);
    assertThat(client.get("/repos/acme/shop/pulls/1").status()).isEqualTo(403);
    assertThat(client.send("POST", RUNS, run("name", "Gauntlet")).status()).isEqualTo(403);
    assertThat(client.get("/repos/acme/vault").status()).isEqualTo(404);
    assertThatThrownBy(() -> mirror(repository, client.token())).hasMessageContaining("403");
    github.expireTokens();
    assertThat(client.get("/repos/acme/shop").status()).isEqualTo(401);
  }

  @Test
  void enforcesTheLimitsOfACheckRun() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    var full = "é".repeat(32_767) + "x";
    var annotation =
        Map.of(
            "path",
            "a.txt",
            "start_line",
            1,
            "end_line",
            1,
            "annotation_level",
            "notice",
            "message",
            "M");
    var action = Map.of("label", "L", "description", "D", "identifier", "I");
    for (var request :
        List.of(
            run("output", Map.of("title", "T", "summary", full + "x")),
            run("output", Map.of("title", "T", "summary", "S", "text", full + "x")),
            run("output", Map.of("summary", "S")),
            run(
                "output",
                Map.of(
                    "title",
                    "T",
                    "summary",
                    "S",
                    "annotations",
                    Collections.nCopies(51, annotation))),
            run("actions", Collections.nCopies(4, action)),
            run("status", "completed"),
            run("status", "waiting"),
            run("conclusion", "stale"),
            run("head_sha", "1".repeat(40)),
            run("head_sha", "main"))) {
      assertThat(client.send("POST", RUNS, request).status()).isEqualTo(422);
    }
    assertThat(pull.checkRuns()).isEmpty();
    var atLimits =
        run(
                "output",
                Map.of(
                    "title",
                    "T",
                    "summary",
                    full,
                    "annotations",
                    Collections.nCopies(50, annotation)))
            .put("actions", Collections.nCopies(3, action));
    assertThat(client.send("POST", RUNS, atLimits).status()).isEqualTo(201);
  }

  @Test
  void failsOnRequestAndRecordsEverything() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    github.fail("POST", ".*/check-runs", 502, 1);
    client.send("POST", RUNS, run("name", "Failed"));
    github.loseAnswer("POST", ".*/check-runs");
    assertThatThrownBy(() -> client.send("POST", RUNS, run("name", "Lost")))
        .isInstanceOf(IOException.class);
    client.send("POST", "/repos/acme/shop/issues/1/comments", Map.of("body", "Hi"));

    assertThat(pull.checkRuns()).extracting(CheckRun::name).containsExactly("Lost");
    assertThat(github.writes()).extracting(Request::status).containsExactly(502, 201, 404);
  }

  @Test
  void servesGitToThoseWhoMayRead() throws Exception {
    var mirror = mirror(repository, Client.ofInstallation(github, pull, Map.of()).token());

    assertThat(mirror.run("diff", "--name-status", "-z", "main", "refs/pull/1/head"))
        .isEqualTo("D\0old.txt\0A\0é \"b\".txt\0");
    assertThat(mirror.run("for-each-ref", "--format=%(refname)", "--contains", pull.head()))
        .isEqualTo("refs/pull/1/head");
    assertThat(github.writes()).isEmpty();

    var anonymous = Git.isolated(folder).with("GIT_TERMINAL_PROMPT", "0");
    var url = github.url() + "/acme/shop";
    assertThatThrownBy(() -> anonymous.run("ls-remote", url)).hasMessageContaining("Username");
    repository.makePublic();
    assertThat(anonymous.run("-c", "protocol.version=0", "ls-remote", url)).contains(pull.head());
  }

  @Test
  void readsAGzippedGitRequest() throws Exception {
    var body = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(body)) {
      gzip.write("0014command=ls-refs\n0000".getBytes(UTF_8));
    }
    var request =
        HttpRequest.newBuilder(URI.create(repository.makePublic().cloneUrl() + "/git-upload-pack"))
            .header("Git-Protocol", "version=2")
            .header("Content-Encoding", "gzip")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()));
    try (var http = HttpClient.newHttpClient()) {
      assertThat(http.send(request.build(), HttpResponse.BodyHandlers.ofString()).body())
          .contains(pull.head());
    }
  }

  @Test
  void importsShallowAndBorrowingRepositoriesWithoutTouchingThem() throws Exception {
    repository.commit("main", Map.of("a.txt", "2\n"));
    repository.commit("main", Map.of("a.txt", "3\n"));
    var source = folder.resolve("github/acme/shop.git").toUri().toString();
    var local = Files.createDirectory(folder.resolve("local"));
    Git.isolated(local).run("clone", "--depth=2", source, "shallow");
    Git.isolated(local).run("clone", source, "full");
    Git.isolated(local).run("clone", "--shared", "full", "borrowing");
    var before = modificationTimes(local);

    for (var name : List.of("shallow", "borrowing")) {
      var imported = github.importRepository("acme/" + name, local.resolve(name), "HEAD~", "trunk");
      imported.pullRequest().head("HEAD").open().push(Map.of("b.txt", "A\n"));
      var mirror = mirror(imported, github.userToken());

      assertThat(mirror.run("rev-parse", "--is-shallow-repository")).isEqualTo("false");
      assertThat(mirror.run("diff", "trunk...refs/pull/1/head")).contains("-2\n+3", "b.txt");
    }
    assertThat(modificationTimes(local)).isEqualTo(before);
  }

  @Test
  void signsWebhooksAndResendsThemUnchanged() throws Exception {
    var received = new CopyOnWriteArrayList<String>();
    var app =
        HttpServer.create(
            new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0),
            0,
            "/",
            exchange -> {
              var headers = exchange.getRequestHeaders();
              received.add(
                  headers.getFirst("X-GitHub-Delivery")
                      + " "
                      + headers.getFirst("X-Hub-Signature-256"));
              exchange.sendResponseHeaders(202, -1);
              exchange.close();
            });
    app.start();
    try {
      github.deliverTo(URI.create("http://127.0.0.1:" + app.getAddress().getPort()));
      var delivery = pull.comment("ann", "Grüße");
      var mac = Mac.getInstance("HmacSHA256");
      mac.init(
          new SecretKeySpec(
              github.appSettings().get("GAUNTLET_WEBHOOK_SECRET").getBytes(UTF_8), "HmacSHA256"));
      var expected =
          delivery.guid() + " sha256=" + HexFormat.of().formatHex(mac.doFinal(delivery.body()));

      assertThat(delivery.resend().status()).isEqualTo(202);
      assertThat(received).containsExactly(expected, expected);
    } finally {
      app.stop(0);
    }
  }

  /** A valid request for a check run, but for the one field. */
  private Fields run(String field, Object value) {
    return new Fields().put("name", "Gauntlet").put("head_sha", pull.head()).put(field, value);
  }

  private Git mirror(FakeRepository source, String token) throws IOException {
    var git = Git.isolated(Files.createTempDirectory(folder, "mirror"));
    var login = Base64.getEncoder().encodeToString(("x-access-token:" + token).getBytes(UTF_8));
    git.run("init", "--bare");
    git.run(
        "-c",
        "http.extraHeader=Authorization: basic " + login,
        "fetch",
        source.cloneUrl().toString(),
        "+refs/*:refs/*");
    return git;
  }

  private static Map<Path, FileTime> modificationTimes(Path root) throws IOException {
    var times = new HashMap<Path, FileTime>();
    try (var paths = Files.walk(root)) {
      for (var path : paths.toList()) {
        times.put(path, Files.getLastModifiedTime(path));
      }
    }
    return times;
  }
}
