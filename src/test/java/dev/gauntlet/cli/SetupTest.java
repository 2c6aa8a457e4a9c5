package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.browser.Window;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.SavedApp;
import dev.gauntlet.settings.ServerSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest extends SettingUp {
  private final StringWriter console = new StringWriter();
  private final FutureTask<Environment> setup = new FutureTask<>(this::ensureApp);

  private Environment ensureApp() throws InterruptedException {
    return Setup.ensureApp(
        new Environment(Map.copyOf(variables)), "127.0.0.1", new PrintWriter(console, true));
  }

  private void begin() {
    Thread.startVirtualThread(setup);
    awaitLink(console::toString);
  }

  @AfterEach
  void end() {
    setup.cancel(true);
  }

  @ParameterizedTest
  @CsvSource({"'', /settings/apps/new", "acme, /organizations/acme/settings/apps/new"})
  void theLinkCreatesTheManifestsAppAndKeepsItsCredentials(String organization, String form)
      throws Exception {
    variables.put("GAUNTLET_MODE", "silent");
    begin();
    assertThat(get("/setup?key=" + key).statusCode()).isEqualTo(200);

    var back = get(createOnGitHub(organization, "<Acme> \"bot\""));

    assertThat(location(back)).isEqualTo(gitHub.url() + "/apps/gauntlet/installations/new");
    assertThat(gitHub.writes())
        .map(write -> write.path().replaceAll("\\w{32}", "CODE"))
        .containsExactly(form, "/app-manifests/CODE/conversions");
    var manifest = gitHub.registrar().manifests().getFirst();
    var shipped = new YAMLMapper().readTree(Path.of("app-manifest.yml").toFile());
    assertThat(List.of("public", "default_permissions", "default_events"))
        .allSatisfy(field -> assertThat(manifest.get(field)).isEqualTo(shipped.get(field)));
    assertThat(
            Stream.of("/name", "/url", "/hook_attributes/url", "/callback_urls/0", "/redirect_url")
                .map(field -> manifest.at(field).asText()))
        .containsExactly(
            "<Acme> \"bot\"",
            PUBLIC,
            PUBLIC + "/webhook",
            PUBLIC + "/sign-in/callback",
            origin + "/setup/return");

    var settings = ServerSettings.from(setup.get());
    assertThat(settings.webhookSecret())
        .isEqualTo(gitHub.appSettings().get("GAUNTLET_WEBHOOK_SECRET"));
    assertThat(data.toFile().list()).containsExactly("app.env");
    assertThat(
            PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve("app.env"))))
        .isEqualTo("rw-------");
    assertThat(console.toString()).doesNotContain(settings.webhookSecret(), "PRIVATE KEY");
    var afterRestart = ensureApp();
    assertThat(ServerSettings.from(afterRestart).privateKey()).isEqualTo(settings.privateKey());
    assertThat(PageSettings.from(afterRestart).client()).isPresent();
    assertThat(PageSettings.from(afterRestart).publicUrl()).contains(URI.create(PUBLIC));
    assertThat(LINK.matcher(console.toString()).results()).hasSize(1);
  }

  @Test
  void theNewAppSignsPeopleInAndItsLinkIsGone() throws Exception {
    begin();
    var back = createOnGitHub("acme", "Bot");
    get(back);

    try (var _ = new Server(setup.get(), "127.0.0.1")) {
      assertThat(List.of(get("/setup?key=" + key), get(back), fillIn(PUBLIC, "", "Another")))
          .allMatch(answer -> answer.statusCode() == 404);
      gitHub.consent(WRITER, URI.create(PUBLIC + "/sign-in/callback"));
      var toGitHub = get("/sign-in/github");
      var callback = location(get(location(toGitHub))).replace(PUBLIC, "");
      assertThat(withCookieOf(withCookieOf(toGitHub, callback), "/").body())
          .contains("Sign out " + WRITER);
    }
  }

  private HttpResponse<String> withCookieOf(HttpResponse<String> earlier, String path) {
    var cookie = earlier.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
    return send(HttpRequest.newBuilder(URI.create(origin + path)).header("Cookie", cookie));
  }

  @Test
  void aRealBrowserGetsFromTheLinkToTheInstallation() throws Exception {
    begin();
    try (var window = new Window(URI.create(origin), gitHub.url())) {
      window.open(URI.create(origin + "/setup?key=" + key));
      window.look("setup");
      window.fill("address", PUBLIC);
      window.fill("name", "Gauntlet for Acme");
      window.click("Continue");
      window.look("setup-confirm");
      assertThat(window.errors()).isEmpty();
      window.click("Create it on GitHub");
    }

    assertThat(setup.get().get("GAUNTLET_APP_ID")).contains("4242");
    assertThat(gitHub.requests())
        .anyMatch(request -> request.path().equals("/apps/gauntlet/installations/new"));
  }

  @Test
  void withoutTheLinkOnlyTheHealthRouteAnswers() {
    begin();
    var back = createOnGitHub("", "Bot");

    assertThat(
            List.of(
                get("/"),
                get("/setup"),
                get("/setup?key=wrong"),
                post("/setup", Map.of("address", PUBLIC, "name", "Bot")),
                get(back.replaceFirst("state=.*", "state=wrong")),
                get(back.replaceFirst("&state=.*", ""))))
        .allSatisfy(refused -> {
          assertThat(refused.statusCode()).isEqualTo(403);
          assertThat(refused.body()).contains("link").doesNotContain(key);
        });
    assertThat(post("/webhook", Map.of()).statusCode()).isEqualTo(503);
    assertThat(get("/healthz").statusCode()).isEqualTo(200);
    assertThat(gitHub.requests()).noneMatch(request -> request.path().endsWith("/conversions"));
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void aWrongFieldIsNamedAndTheRestIsKept() {
    begin();

    assertThat(fillIn("gauntlet.example", "acme", "Bot").body())
        .contains("must be an address such as", "value=\"acme\"");
    assertThat(fillIn(PUBLIC, "acme/shop", "Bot").body()).contains("Give the organization");
    assertThat(fillIn(PUBLIC, "", "x".repeat(35)).body()).contains("at most 34 characters");
    assertThat(get(createOnGitHub("", "Bot").replaceFirst("code=\\w+", "code=a%2Fb")).statusCode())
        .isEqualTo(400);
  }

  @Test
  void aReloadGoesOnAfterGitHubOrTheDiskHasFailed() throws Exception {
    begin();
    var back = createOnGitHub("", "Bot");
    gitHub.fail("POST", ".*/conversions", 502, 1);
    var inTheWay = Files.createDirectory(data.resolve("app.env"));

    assertThat(get(back).body()).contains("GitHub answered 502", "Load this page again");
    assertThat(get(back).body()).contains("could not be saved");
    Files.delete(inTheWay);

    assertThat(get(back).statusCode()).isEqualTo(303);
    assertThat(setup.get().get("GAUNTLET_APP_ID")).contains("4242");
  }

  @Test
  void anAppThatIsPartlySetIsAnErrorEvenBesideASavedOne() throws IOException {
    new SavedApp(Files.createDirectories(data)).save(gitHub.appSettings());
    variables.put("GAUNTLET_APP_ID", "7");

    AtTheCommandLine.assertRefused(
        Invocation.of(data, variables, "serve"),
        "GAUNTLET_PRIVATE_KEY, GAUNTLET_WEBHOOK_SECRET",
        "gauntlet serve creates an App");
  }
}
