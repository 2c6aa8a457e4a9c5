package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignInTest extends PageScenario {
  private static final String NO_RUN = "/runs/00000000-0000-0000-0000-000000000000";

  @Test
  void aStrangerLearnsNothingAndComesBackToThePageAfterSigningIn() {
    start();
    settled(change());
    var run = newestRun();
    var stranger = visitor();
    for (var path :
        List.of("/", run, NO_RUN, "/overview", "/overview.csv", "/trials", "/trials/x")) {
      var answer = stranger.get(path);
      assertThat(answer.body()).doesNotContain("acme");
      assertThat(Visitor.location(answer))
          .isEqualTo("/sign-in?next=" + URLEncoder.encode(path, UTF_8));
    }
    assertThat(Visitor.location(stranger.post(run + "/marks", ""))).startsWith("/sign-in");
    assertThat(Visitor.location(stranger.get(consented(stranger, WRITER, run)))).isEqualTo(run);
    assertThat(stranger.read(run)).contains("acme/shop#1", "Sign out writer");
  }

  @Test
  void withNeitherWayInNobodyEnters() {
    variables
        .keySet()
        .removeAll(List.of("GAUNTLET_ADMIN_TOKEN", "GAUNTLET_CLIENT_ID", "GAUNTLET_CLIENT_SECRET"));
    start();
    var visitor = visitor();
    assertThat(visitor.read("/sign-in")).contains("no way to sign in").doesNotContain("<form");
    assertThat(visitor.submit("/sign-in", "token", "").statusCode()).isEqualTo(403);
    assertThat(visitor.get("/sign-in/github").statusCode()).isEqualTo(404);
    assertThat(visitor.get("/").statusCode()).isEqualTo(303);
  }

  @Test
  void halfOfTheCredentialsStopsTheStart() {
    variables.remove("GAUNTLET_CLIENT_SECRET");
    assertThatThrownBy(this::start)
        .hasMessageContaining("both GAUNTLET_CLIENT_ID and GAUNTLET_CLIENT_SECRET");
  }

  @Test
  void aSignInEndsOnlyInTheBrowserThatBeganItAndOnOurOwnPages() {
    start();
    var visitor = visitor();
    var other = visitor();
    other.get("/sign-in");
    assertThat(other.get(consented(visitor, WRITER, "/")).body())
        .contains("not begun in this browser");
    assertThat(other.get("/").statusCode()).isEqualTo(303);
    assertThat(visitor.get(consented(visitor, null, "/")).body())
        .contains("GitHub did not sign you in");
    assertThat(visitor.get(consented(visitor, WRITER, "/").replace("code=", "code=x")).body())
        .contains("bad_verification_code");
    for (var next :
        List.of(
            "//elsewhere.invalid",
            "https://elsewhere.invalid",
            "/\\elsewhere.invalid",
            "/\t/elsewhere.invalid")) {
      assertThat(Visitor.location(visitor.get(consented(visitor, WRITER, next)))).isEqualTo("/");
      other.get("/sign-in");
      assertThat(Visitor.location(other.submit("/sign-in", "token", ADMIN_TOKEN, "next", next)))
          .isEqualTo("/");
    }
  }

  @Test
  void aPersonSeesWhatTheyCanReadForAsLongAsTheyCan() {
    var vault = gitHub.createRepository("acme/vault", Map.of("README.md", "A vault.\n"));
    repository.grant("reader", "read");
    variables.put("GAUNTLET_MODE", "silent");
    start();
    settled(change());
    var run = newestRun();
    settled(vault.pullRequest().file(FILE, CODE));
    var reader = person("reader");
    for (var path : List.of("/", "/overview", "/overview.csv")) {
      assertThat(reader.read(path)).contains("acme/shop").doesNotContain("vault");
    }
    assertThat(runsOn(reader.read("/?repository=" + vault.id()))).isEmpty();
    assertThat(reader.get(newestRun()).statusCode()).isEqualTo(404);
    assertThat(reader.get(newestRun()).body()).isEqualTo(reader.get(NO_RUN).body());
    assertThat(reader.get("/trials").statusCode()).isEqualTo(403);
    assertThat(
            reader
                .submit(
                    "/trials", "repository", "" + repository.id(), "which", "open", "count", "1")
                .statusCode())
        .isEqualTo(403);
    reader.read(run);

    repository.grant("reader", "none");
    pass(Duration.ofMinutes(5));
    assertThat(reader.get(run).statusCode()).isEqualTo(404);

    gitHub.fail("GET", "/user/installations", 500, 1);
    pass(Duration.ofMinutes(5));
    assertThat(reader.get(run).statusCode()).isEqualTo(502);

    gitHub.revoke("reader");
    assertThat(Visitor.location(reader.get(run))).startsWith("/sign-in");
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void aRateLimitIsNotTakenForALackOfAccess() {
    repository.makePublic();
    start();
    settled(change());
    var run = newestRun();
    var visitor = person("passer-by");
    gitHub.limit("GET", "/repos/acme/shop", 403, Map.of());

    assertThat(visitor.get(run).statusCode()).isEqualTo(502);
    assertThat(visitor.read(run)).contains("acme/shop#1");
  }

  @Test
  void aSessionOutlivesARestartButNotItsTimeItsTokenOrASignOut() {
    start();
    var admin = admin();
    var writer = person(WRITER);
    var leaver = person(WRITER);
    var copy = visitor();
    copy.cookies.putAll(leaver.cookies);
    leaver.submit("/sign-out");
    assertThat(copy.get("/").statusCode()).isEqualTo(303);
    assertThat(
            sql(
                "select count(*) from sessions where credential like '%ghu_%' or credential like"
                    + " '%admin%'"))
        .isZero();

    stop();
    start();
    admin.read("/");
    stop();
    variables.put("GAUNTLET_ADMIN_TOKEN", "another");
    start();
    assertThat(admin.get("/").statusCode()).isEqualTo(303);
    writer.read("/");
    pass(Duration.ofHours(8));
    assertThat(writer.get("/").statusCode()).isEqualTo(303);
  }

  @Test
  void everyFormNeedsTheTokenOfItsOwnBrowser() {
    start();
    var foreign = "csrf=" + admin().formToken() + "&token=" + ADMIN_TOKEN;
    var admin = admin();
    for (var path :
        List.of("/sign-in", "/sign-out", NO_RUN + "/marks", "/trials", "/trials/x/queue")) {
      assertThat(admin.post(path, foreign).body()).contains("came from another site");
      assertThat(admin.post(path, "").statusCode()).isEqualTo(403);
    }
    var visitor = visitor();
    visitor.get("/sign-in");
    assertThat(visitor.submit("/sign-in", "token", "wrong").body())
        .contains("That is not this server");
  }

  @Test
  void behindHttpsCookiesAreSecureAndLinksKeepTheFolder() {
    variables.put("GAUNTLET_PUBLIC_URL", "https://gauntlet.invalid/tools/");
    start();
    var visitor = visitor();
    var form = visitor.get("/sign-in");
    assertThat(form.body()).contains("action=\"/tools/sign-in\"");
    assertThat(form.headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe");
    assertThat(Visitor.location(visitor.get("/sign-in/github")))
        .contains(URLEncoder.encode("https://gauntlet.invalid/tools/sign-in/callback", UTF_8));
    var entered = visitor.submit("/sign-in", "token", ADMIN_TOKEN);
    assertThat(Visitor.location(entered)).isEqualTo("/tools/");
    assertThat(entered.headers().allValues("Set-Cookie"))
        .isNotEmpty()
        .allSatisfy(cookie ->
            assertThat(cookie)
                .startsWith("__Host-")
                .contains("HttpOnly", "SameSite=Lax", "Secure"));
  }
}
