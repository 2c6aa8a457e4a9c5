package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.browser.Browsers;
import dev.gauntlet.fake.FakeSite;
import dev.gauntlet.fake.github.NewPullRequest;
import dev.gauntlet.fake.model.Guiding;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The walk as the App shows it. Both sites are the test's own, on loopback. */
class PreviewTest extends AppScenario {
  @AutoClose private final FakeSite site = new FakeSite();
  @AutoClose private final FakeSite other = new FakeSite();

  @BeforeEach
  void allowTheSite() {
    variables.put("PATH", System.getenv("PATH"));
    configure("previewHosts: ['%s']".formatted(site.host()));
    model.answer(Guiding::reply);
  }

  @Test
  void aLatePreviewIsWalkedOnTheNextCommandAndOnlyOnce() {
    Browsers.sandbox();
    start();
    var pull = settled(pageChange());
    assertThat(onlyRun(pull).summary()).contains("No preview was walked. No deployment or check");

    var address = site.page("/cart", Guiding.page("total.textContent + 1"));
    repository
        .deployments()
        .create(pull.head(), "preview")
        .status("pending", address)
        .status("success", address);
    pull.comment(WRITER, "/gauntlet");

    var result = saved(pull);
    var preview = result.previewVerification();
    assertThat(preview.result()).isEqualTo(Preview.Outcome.FAIL);
    assertThat(preview.steps())
        .containsExactly("Opened " + address, "Saw: The total is 1.", "Clicked button \"Add\"");
    assertThat(preview.screenshots())
        .hasSize(2)
        .allSatisfy(file -> assertThat(Path.of(file)).startsWith(data).isNotEmptyFile());
    assertThat(result.findings())
        .singleElement()
        .extracting(Finding::severity)
        .isEqualTo(Severity.P2);
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(result.usage().calls()).isEqualTo(2);
    var summary = pull.checkRuns().getLast().summary();
    assertThat(summary.substring(0, summary.indexOf("<details>")))
        .contains("went wrong in its deployed preview", "The total is not 2.");
    assertThat(summary).contains("Preview walk (fail)", "Clicked button").doesNotContain(".png");
    assertThat(model.calls().getLast().text())
        .contains("+<button>Add</button>")
        .containsOnlyOnce("\n=== ERRAND");

    var calls = model.calls().size();
    var visits = site.asked().size();
    pull.comment(WRITER, "/gauntlet decline " + result.findings().getFirst().findingId());
    settle();
    pull.comment(WRITER, "/gauntlet");

    assertThat(saved(pull).previewVerification()).isEqualTo(preview);
    assertThat(saved(pull).findings())
        .singleElement()
        .extracting(Finding::state)
        .isEqualTo(Finding.State.DECLINED);
    assertThat(model.calls()).hasSize(calls);
    assertThat(site.asked()).hasSize(visits);
  }

  @Test
  void aWalkThatCouldNotBeMadeIsTriedAgain() {
    Browsers.sandbox();
    var pull = pageChange().open();
    repository.ci().status(pull.head(), "deploy", "success", site.page("/", 503, "Starting"));
    start();
    pull.comment(WRITER, "/gauntlet");
    assertThat(saved(pull).previewVerification().notes()).contains("503");

    site.page("/", Guiding.page("2"));
    model.answer(call -> Guiding.isWalk(call) ? Reply.refusal() : Guiding.reply(call));
    pull.comment(WRITER, "/gauntlet");
    assertThat(saved(pull).previewVerification().result()).isEqualTo(Preview.Outcome.SKIPPED);
    assertThat(saved(pull).previewVerification().notes()).contains("could not guide");
  }

  @Test
  void onlyALivePreviewOfThisHeadOnAnAllowedHostCounts() {
    var pull = pageChange().open();
    var deployments = repository.deployments();
    deployments.create(pull.head(), "production").status("success", site.at("/live"));
    deployments
        .create(pull.head(), "old")
        .status("success", site.at("/old"))
        .status("inactive", site.at("/old"));
    deployments.create("0".repeat(40), "preview").status("success", site.at("/another"));
    deployments.create(pull.head(), "preview").status("success", other.at("/"));
    repository.ci().status(pull.head(), "deploy", "pending", site.at("/pending"));
    start();
    pull.comment(WRITER, "/gauntlet " + site.at("/comment"));

    assertThat(saved(pull).previewVerification())
        .isEqualTo(
            Preview.skipped(
                "No preview of this head is on a host in previewHosts. Its deployments and checks"
                    + " name "
                    + other.host()
                    + "."));
    assertThat(site.asked()).isEmpty();
    assertThat(other.asked()).isEmpty();
  }

  @Test
  void withoutAHostOrAPageNothingIsEvenLookedFor() {
    configure("");
    start();

    assertThat(saved(settled(pageChange())).previewVerification().notes())
        .contains("allows no host");
    assertThat(saved(settled(change())).previewVerification().notes())
        .contains("No changed file is browser-facing");
    assertThat(gitHub.requests()).noneMatch(request -> request.path().contains("deployments"));
    assertThat(model.calls()).noneMatch(Guiding::isWalk);
  }

  private NewPullRequest pageChange() {
    return repository.pullRequest().file("web/cart.html", "<button>Add</button>\n");
  }
}
