package dev.gauntlet.fake.github;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Error;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.NonValidationKeyword;
import dev.gauntlet.fake.Installed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the fake's answers and webhooks to GitHub's own OpenAPI descriptions. */
class OpenApiConformanceTest {
  private record Description(JsonNode root, Dialect dialect) {
    static Description read(Path modules, String name, Dialect dialect) throws IOException {
      var file = modules.resolve("@octokit/" + name + "/generated/api.github.com.json");
      var withExtensions =
          Dialect.builder(dialect)
              .unknownKeywordFactory((keyword, _) -> new NonValidationKeyword(keyword))
              .build();
      return new Description(Fields.JSON.readTree(file.toFile()), withExtensions);
    }

    JsonNode follow(JsonNode node) {
      return node.has("$ref") ? root.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    /** What is wrong with {@code json} as the content of a response or a request body. */
    List<String> violations(JsonNode message, JsonNode json) {
      ObjectNode schema =
          follow(message).requiredAt("/content/application~1json/schema").deepCopy();
      schema.set("components", root.get("components"));
      var config =
          SchemaRegistryConfig.builder().formatAssertionsEnabled(true).preloadSchema(false).build();
      return SchemaRegistry.withDialect(dialect, it -> it.schemaRegistryConfig(config))
          .getSchema(schema)
          .validate(json)
          .stream()
          .map(Error::toString)
          .toList();
    }
  }

  private static final String REPO = "/repos/{owner}/{repo}";

  private static Description rest;
  private static Description hooks;

  private FakeGitHub github;
  private FakeRepository repository;
  private FakePullRequest pull;

  @BeforeAll
  static void readDescriptions() throws IOException {
    var modules =
        Installed.at(
            "GITHUB_OPENAPI",
            "a node_modules folder with @octokit/openapi and @octokit/openapi-webhooks");
    rest = Description.read(modules, "openapi", Dialects.getOpenApi30());
    hooks = Description.read(modules, "openapi-webhooks", Dialects.getOpenApi31());
  }

  @AfterAll
  static void releaseDescriptions() {
    rest = null;
    hooks = null;
  }

  @BeforeEach
  void start(@TempDir Path folder) {
    github = new FakeGitHub(folder);
    repository = github.createRepository("acme/shop", Map.of("docs/a b.md", "A\n"));
    pull = repository.pullRequest().file("b.txt", "B\n").draft().open();
  }

  @AfterEach
  void stop() {
    github.close();
  }

  @Test
  void webhooksConform() throws Exception {
    var fork = repository.pullRequest().body("Text").file("c.txt", "C\n").fromFork().open();
    var button = Map.of("label", "Go", "description", "Goes", "identifier", "go");
    Client.ofInstallation(github, pull, Map.of())
        .send(
            "POST",
            "/repos/acme/shop/check-runs",
            Map.of(
                "name",
                "Gauntlet",
                "head_sha",
                pull.head(),
                "conclusion",
                "neutral",
                "actions",
                List.of(button)));
    var run = pull.checkRuns().getFirst();
    for (var delivery :
        List.of(
            pull.lastDelivery(),
            fork.lastDelivery(),
            pull.label("needs work"),
            pull.push(Map.of("b.txt", "b\n")),
            pull.markReady(),
            pull.close(),
            pull.reopen(),
            pull.comment("ann", "Hi"),
            pull.comment("helper[bot]", "Hi"),
            pull.reviewComment("ann", "b.txt", 1, "Hi"),
            pull.reply("bob", "Hello"),
            pull.forcePush(Map.of("b.txt", "c\n")),
            pull.rerun("ann", run),
            pull.rerunAll("ann"),
            pull.press("ann", run, "Go"),
            repository.suspend(),
            repository.unsuspend(),
            repository.removeFromInstallation(),
            repository.uninstall())) {
      var payload = Fields.JSON.readTree(delivery.body());
      var name = (delivery.event() + "-" + payload.get("action").asText()).replace('_', '-');
      assertThat(
              hooks.violations(
                  hooks.root().requiredAt("/webhooks/" + name + "/post/requestBody"), payload))
          .as(name)
          .isEmpty();
    }
  }

  @Test
  void answersToTheAppConform() throws Exception {
    var app = Client.ofApp(github);
    var installation = Client.installationPath(pull);
    var tokens = "/app/installations/{installation_id}/access_tokens";
    conforms("get", "/app", 200, app.get("/app"));
    pull.lastDelivery().lose();
    var deliveries = "/app/hook/deliveries";
    var listed = app.get(deliveries);
    conforms("get", deliveries, 200, listed);
    conforms(
        "get",
        deliveries + "/{delivery_id}",
        200,
        app.get(deliveries + "/" + listed.json().at("/0/id")));
    conforms("get", "/app/installations/{installation_id}", 200, app.get(installation));
    conforms("get", "/app/installations/{installation_id}", 404, app.get("/app/installations/1"));
    conforms("post", tokens, 201, app.send("POST", installation + "/access_tokens", null));
    conforms(
        "post",
        tokens,
        422,
        app.send("POST", installation + "/access_tokens", Map.of("repository_ids", List.of(1))));
    conforms(
        "post",
        tokens,
        401,
        new Client(github, null).send("POST", installation + "/access_tokens", null));
  }

  @Test
  void answersAboutARepositoryConform() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    repository.openIssue("Broken", null);
    pull.label("bug");
    pull.reviewComment("ann", "b.txt", 1, "Hi");
    pull.reply("bob", "Hello");
    conforms(
        "get",
        REPO + "/pulls/{pull_number}/comments",
        200,
        client.get("/repos/acme/shop/pulls/1/comments"));
    pull.comment("ann", "Hi");
    conforms(
        "get",
        REPO + "/issues/{issue_number}/comments",
        200,
        client.get("/repos/acme/shop/issues/1/comments"));
    conforms("get", REPO, 200, client.get("/repos/acme/shop"));
    conforms("get", REPO, 404, client.get("/repos/acme/other"));
    conforms("get", REPO + "/pulls/{pull_number}", 200, client.get("/repos/acme/shop/pulls/1"));
    conforms("get", REPO + "/issues/{issue_number}", 200, client.get("/repos/acme/shop/issues/1"));
    conforms("get", REPO + "/issues/{issue_number}", 200, client.get("/repos/acme/shop/issues/2"));
    conforms(
        "get",
        REPO + "/collaborators/{username}/permission",
        200,
        client.get("/repos/acme/shop/collaborators/ann/permission"));
    for (var path : List.of("", "/docs", "/docs/a%20b.md")) {
      conforms(
          "get", REPO + "/contents/{path}", 200, client.get("/repos/acme/shop/contents" + path));
    }
    var narrow =
        Client.ofInstallation(github, pull, Map.of("permissions", Map.of("checks", "read")));
    conforms("get", REPO + "/contents/{path}", 403, narrow.get("/repos/acme/shop/contents/docs"));
  }

  @Test
  void listingsForThePagesConform() throws Exception {
    repository.grant("ann", "write");
    pull.merge();
    var client = Client.ofInstallation(github, pull, Map.of());
    var ann = new Client(github, github.tokenOf("ann"));
    conforms("get", "/app/installations", 200, Client.ofApp(github).get("/app/installations"));
    conforms("get", "/installation/repositories", 200, client.get("/installation/repositories"));
    conforms("get", REPO + "/pulls", 200, client.get("/repos/acme/shop/pulls?state=closed"));
    conforms("get", "/user/installations", 200, ann.get("/user/installations"));
    conforms(
        "get",
        "/user/installations/{installation_id}/repositories",
        200,
        ann.get(Client.installationPath(pull).replace("/app/", "/user/") + "/repositories"));
  }

  @Test
  void answersAboutCheckRunsConform() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    var runs = "/repos/acme/shop/check-runs";
    var created = client.send("POST", runs, Map.of("name", "Gauntlet", "head_sha", pull.head()));
    conforms("post", REPO + "/check-runs", 201, created);
    conforms(
        "patch",
        REPO + "/check-runs/{check_run_id}",
        200,
        client.send(
            "PATCH",
            runs + "/" + created.json().get("id"),
            Map.of("conclusion", "neutral", "output", Map.of("title", "T", "summary", "S"))));
    conforms(
        "get",
        REPO + "/commits/{ref}/check-runs",
        200,
        client.get("/repos/acme/shop/commits/" + pull.head() + "/check-runs"));

    // The description lists no errors for these endpoints, so its general shape has to do.
    var refused = client.send("POST", runs, Map.of("head_sha", pull.head()));
    assertThat(refused.status()).isEqualTo(422);
    assertThat(
            rest.violations(
                rest.root().requiredAt("/components/responses/validation_failed"), refused.json()))
        .isEmpty();
  }

  @Test
  void deploymentsConform() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    var deployment =
        repository.deployments().create(pull.head(), "preview").status("success", github.url());
    var path = "/repos/acme/shop/deployments";

    conforms("get", REPO + "/deployments", 200, client.get(path + "?sha=" + pull.head()));
    conforms(
        "get",
        REPO + "/deployments/{deployment_id}/statuses",
        200,
        client.get(path + "/" + deployment.id + "/statuses"));
  }

  @Test
  void ciConforms() throws Exception {
    var client = Client.ofInstallation(github, pull, Map.of());
    var run = repository.ci().start(pull.head(), "test").upload("reports", Map.of("a.xml", "<a/>"));
    repository.ci().start(pull.head(), "lint");
    var deliveries = new ArrayList<>(run.complete("failure"));
    deliveries.add(repository.ci().status(pull.head(), "deploy", "pending"));

    for (var delivery : deliveries) {
      var name =
          delivery.event().equals("status")
              ? "status"
              : delivery.event().replace('_', '-') + "-completed";
      assertThat(
              hooks.violations(
                  hooks.root().requiredAt("/webhooks/" + name + "/post/requestBody"),
                  Fields.JSON.readTree(delivery.body())))
          .as(name)
          .isEmpty();
    }
    var commit = "/repos/acme/shop/commits/" + pull.head();
    conforms("get", REPO + "/commits/{ref}/check-runs", 200, client.get(commit + "/check-runs"));
    conforms("get", REPO + "/commits/{ref}/status", 200, client.get(commit + "/status"));
    conforms(
        "get",
        REPO + "/actions/runs",
        200,
        client.get("/repos/acme/shop/actions/runs?head_sha=" + pull.head()));
    conforms(
        "get",
        REPO + "/actions/runs/{run_id}/artifacts",
        200,
        client.get("/repos/acme/shop/actions/runs/" + run.id + "/artifacts"));
  }

  @Test
  void aMissingNestedFieldWouldBeNoticed() throws Exception {
    var json = new Client(github, github.userToken()).get("/repos/acme/shop/pulls/1").json();
    json.withObject("/head/repo/owner").remove("login");
    assertThat(rest.violations(response("get", REPO + "/pulls/{pull_number}", 200), json))
        .singleElement()
        .asString()
        .contains("login");
  }

  private static void conforms(String method, String path, int status, Client.Answer answer) {
    assertThat(answer.status()).as("%s %s: %s", method, path, answer.json()).isEqualTo(status);
    assertThat(rest.violations(response(method, path, status), answer.json()))
        .as("%s %s", method, path)
        .isEmpty();
  }

  private static JsonNode response(String method, String path, int status) {
    return rest.root()
        .get("paths")
        .required(path)
        .requiredAt("/" + method + "/responses/" + status);
  }
}
