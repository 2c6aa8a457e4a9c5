package dev.gauntlet.browser;

import static dev.gauntlet.browser.Guide.Kind.CLICK;
import static dev.gauntlet.browser.Guide.Kind.MORE;
import static dev.gauntlet.browser.Guide.Kind.OPEN;
import static dev.gauntlet.browser.Guide.Kind.PRESS;
import static dev.gauntlet.browser.Guide.Kind.SELECT;
import static dev.gauntlet.browser.Guide.Kind.TYPE;
import static dev.gauntlet.result.Preview.Outcome.FAIL;
import static dev.gauntlet.result.Preview.Outcome.PASS;
import static dev.gauntlet.result.Preview.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.browser.Guide.Action;
import dev.gauntlet.browser.Guide.Move;
import dev.gauntlet.browser.Guide.Sight;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.fake.FakeSite;
import dev.gauntlet.result.Preview;
import dev.gauntlet.settings.PreviewHosts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Chromium. The allowed site and the other one are both the test's own, on loopback. */
class BrowserTest {
  private static FakeSite site;
  private static FakeSite other;
  private static Browser browser;

  private final List<Sight> sights = new ArrayList<>();

  @BeforeAll
  static void open() {
    site = new FakeSite();
    other = new FakeSite();
    browser = Browser.reaching(new PreviewHosts(List.of(site.host())), Browsers.sandbox());
  }

  @AfterAll
  static void close() {
    Optional.ofNullable(browser).ifPresent(Browser::close);
    site.close();
    other.close();
  }

  @Test
  void fillsInAFormAndReportsWhatWentWrong(@TempDir Path folder) throws IOException {
    var start =
        site.page(
            "/form",
            """
            <title>Shop</title><h1>Order</h1>
            <form onsubmit="event.preventDefault(); confirm('Sure?'); out.textContent = n.value + ' ' + s.value + ' ' + g.checked; fetch('/gone'); console.error('no', 7); null.x">
            <label>Name <input id=n value=old></label>
            <label>Size <select id=s><option>S<option>L</select></label>
            <label><input id=g type=checkbox>Gift</label><p id=out></p><button>Buy</button></form>
            """);
    var walk =
        walk(
            start,
            FAIL,
            () ->
                List.of(
                    on(CLICK, "checkbox \"Gift\"", null),
                    on(SELECT, "combobox \"Size\"", "L"),
                    on(TYPE, "textbox \"Name\"", "Zoë"),
                    new Action(PRESS, null, "Enter")));

    assertThat(page())
        .contains(
            "(HTTP 200)", "heading \"Order\"", "text \"Zoë L true\"", "checkbox \"Gift\" checked");
    assertThat(walk.result()).isEqualTo(FAIL);
    assertThat(walk.steps())
        .contains(
            "Opened " + start, "Typed \"Zoë\" into textbox \"Name\"", "Accepted a dialog: Sure?");
    assertThat(walk.consoleErrors())
        .hasSize(3)
        .contains("no 7")
        .anyMatch(error -> error.startsWith("Uncaught TypeError"))
        .anyMatch(error -> error.contains("404"));
    assertThat(walk.saveScreenshots(folder))
        .hasSize(2)
        .allSatisfy(file -> assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(1280));
  }

  @Test
  void everyKindOfRequestReachesTheAllowedHostAndNoOther() {
    var requests =
        """
        <img src="AT/img"><iframe src="AT/frame"></iframe><script src="AT/script.js"></script>
        <link rel=prefetch href="AT/prefetch"><img src="/NAME-redirect">
        <script>
        fetch('AT/fetch', {mode: 'no-cors'}); navigator.sendBeacon('AT/beacon');
        new WebSocket('AT/socket'.replace('http', 'ws')); new EventSource('AT/events');
        new Worker('/NAME-worker.js'); navigator.serviceWorker.register('/NAME-service.js');
        </script>
        <button onclick="window.open('AT/window')">NAME</button>
        """;

    Map.of("in", site, "out", other)
        .forEach((name, to) -> {
          site.redirect("/" + name + "-redirect", to.at("/redirected"));
          for (var worker : List.of("worker", "service")) {
            site.page(
                "/%s-%s.js".formatted(name, worker),
                "fetch('%s').finally(() => fetch('/%s-%s-tried'))"
                    .formatted(to.at("/from-" + worker), name, worker));
          }
          site.page("/" + name, requests.replace("AT", to.at("").toString()).replace("NAME", name));
        });

    var outside = walk(site.at("/out"), PASS, () -> clickOnceWorkersHaveTried("out"));
    var inside = walk(site.at("/in"), PASS, () -> clickOnceWorkersHaveTried("in"));

    assertThat(site.asked())
        .contains(
            "/img",
            "/frame",
            "/script.js",
            "/prefetch",
            "/redirected",
            "/fetch",
            "/beacon",
            "/socket",
            "/events",
            "/from-worker",
            "/from-service",
            "/window");
    assertThat(other.asked()).isEmpty();
    assertThat(inside.refused()).isEmpty();
    assertThat(page()).startsWith(site.at("/window").toString());
    assertThat(outside.refused()).contains(other.at("").toString());
    assertThat(outside.result()).isEqualTo(SKIPPED);
    assertThat(outside.notes()).contains("not allowed");
  }

  @Test
  void opensNoOtherSchemeAndNoOtherHost(@TempDir Path folder) throws IOException {
    var file = Files.writeString(folder.resolve("own.html"), "PRIVATE").toUri();
    var start =
        site.page(
            "/links", "<a href='%s'>File</a><iframe src='%s'></iframe>".formatted(file, file));
    var walk =
        walk(
            start,
            PASS,
            () ->
                List.of(on(CLICK, "link \"File\"", null), new Action(OPEN, null, file.toString())),
            () -> List.of(new Action(OPEN, null, "view-source:" + start)),
            () -> List.of(new Action(OPEN, null, "javascript:document.write('RAN')")),
            () -> List.of(new Action(OPEN, null, "http://" + site.host() + "@" + other.host())),
            () -> List.of(new Action(OPEN, null, other.at("/").toString())));

    assertThat(walk.steps())
        .filteredOn(step -> step.matches("Could not open: .* is not allowed"))
        .hasSize(5);
    assertThat(sights)
        .allSatisfy(sight ->
            assertThat(sight.page()).startsWith(start.toString()).doesNotContain("PRIVATE", "RAN"));
    assertThat(other.asked()).isEmpty();
  }

  @Test
  void aSiteThatShowsNoPageIsSkippedWithoutAQuestion() {
    assertThat(
            List.of(
                walk(site.redirect("/sso", other.at("/login")), PASS),
                walk(site.page("/locked", 401, "Sign in"), PASS),
                walk(site.page("/down", 503, ""), PASS),
                walk(other.at("/"), PASS)))
        .allSatisfy(walk -> assertThat(walk.result()).isEqualTo(SKIPPED))
        .extracting(Walk::notes)
        .zipSatisfy(
            List.of("leads to " + other.at(""), "401", "503", "not allowed"),
            (notes, cause) -> assertThat(notes).contains(cause));
    assertThat(sights).isEmpty();
    assertThat(other.asked()).isEmpty();
  }

  @Test
  void showsALongPageInPartsWithItsFramesAndWithoutItsSecrets() {
    var token = "ghp_" + "k8Jq2LmZx7Rt4Vb9Nc3Wd6Yf1Hs5Pg0AeUoT";
    var start =
        site.page(
            "/long",
            "<p>%s</p><script>console.error('%s')</script>".formatted(token, token)
                + ("<p>" + "word ".repeat(200)).repeat(20)
                + "<iframe srcdoc='<h2>Framed</h2>'></iframe>");
    var walk = walk(start, PASS, () -> List.of(new Action(MORE, null, null)));

    assertThat(sights.getFirst().page())
        .hasSizeLessThan(17_000)
        .contains("[masked")
        .endsWith("(The page goes on.)");
    assertThat(page()).contains("heading \"Framed\"").doesNotContain("goes on");
    assertThat(sights + " " + walk).doesNotContain(token);
  }

  @Test
  void aControlOfAnEarlierPageIsNotUsedOnTheNext() {
    site.page("/second", "<a href=/third>Next</a>");
    var walk =
        walk(
            site.page("/first", "<a href=/second>Next</a>"),
            PASS,
            () -> Collections.nCopies(2, on(CLICK, "link \"Next\"", null)));

    assertThat(walk.steps())
        .endsWith("Clicked link \"Next\"", "Could not click: another page has been opened since");
    assertThat(page()).startsWith(site.at("/second").toString());
  }

  @Test
  void aResultCountsOnlyOnceItsActionsHaveBeenSeenAndTurnsRunOut() {
    var walk =
        browser.walk(
            site.page("/still", "Hello"),
            "Look.",
            sight -> {
              sights.add(sight);
              return new Move("Surely fine.", List.of(new Action(CLICK, 99_999, null)), PASS);
            });

    assertThat(walk.result()).isEqualTo(SKIPPED);
    assertThat(sights).hasSize(Guide.MOST_TURNS);
    assertThat(walk.steps()).contains("Could not click: the page has no control 99999");
  }

  @Test
  void reachesAServerInItsOwnSandboxAndNoneOutside() {
    try (var workspace = Workspace.empty()) {
      workspace
          .files()
          .write(
              "answer",
              "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<h1>Inside</h1><img src='%s'>"
                  .formatted(other.at("/img")));
      workspace
          .files()
          .write("serve", "while read -r line && [ ${#line} -gt 1 ]; do :; done; cat answer");
      try (var beside =
          Browser.beside(
              "sleep 1; socat TCP4-LISTEN:8080,fork 'EXEC:sh serve'",
              workspace,
              Browsers.sandbox())) {
        var walk =
            beside.walk(
                URI.create("http://localhost:8080/"),
                "Look.",
                sight -> new Move(sight.page(), List.of(), PASS));

        assertThat(walk.notes()).contains("heading \"Inside\"");
        assertThat(walk.result()).isEqualTo(PASS);
        assertThat(other.asked()).isEmpty();
      }
    }
  }

  /** A walk does not wait for workers. */
  private List<Action> clickOnceWorkersHaveTried(String name) {
    site.await("/" + name + "-worker-tried");
    site.await("/" + name + "-service-tried");
    return List.of(on(CLICK, "button \"" + name + "\"", null));
  }

  @SafeVarargs
  private Walk walk(URI start, Preview.Outcome result, Supplier<List<Action>>... turns) {
    var taken = new AtomicInteger();
    return browser.walk(
        start,
        "Try it.",
        sight -> {
          sights.add(sight);
          var turn = taken.getAndIncrement();
          return turn < turns.length
              ? new Move("A page.", turns[turn].get(), null)
              : new Move("Done.", List.of(), result);
        });
  }

  private String page() {
    return sights.getLast().page();
  }

  private Action on(Guide.Kind kind, String label, @Nullable String text) {
    return new Action(kind, Browsers.control(page(), label), text);
  }
}
