package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.browser.Browsers;
import dev.gauntlet.fake.FakeSite;
import dev.gauntlet.fake.model.Guiding;
import dev.gauntlet.result.Preview;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PreviewCommandTest extends AtTheCommandLine {
  @AutoClose private final FakeSite site = new FakeSite();

  @Test
  void walksTheAddressInAChecksSummaryAndPutsScreenshotsUnderOut() throws IOException {
    Browsers.sandbox();
    variables.put("PATH", System.getenv("PATH"));

    var result = result(deployed("acme/walked"), "--out", "records");

    var preview = result.previewVerification();
    assertThat(preview.result()).isEqualTo(Preview.Outcome.PASS);
    assertThat(result.findings()).isEmpty();
    assertThat(preview.screenshots())
        .hasSize(2)
        .allSatisfy(file ->
            assertThat(Path.of(file)).startsWith(folder.resolve("records")).isNotEmptyFile());
  }

  @Test
  void withoutASandboxNoBrowserIsStarted() throws IOException {
    variables.put("PATH", scratch.toString());

    var preview = result(deployed("acme/bare")).previewVerification();

    assertThat(preview.attempted()).isFalse();
    assertThat(preview.notes()).contains("bubblewrap is not installed");
    assertThat(site.asked()).isEmpty();
  }

  private String deployed(String name) throws IOException {
    var hosted = gitHub.createRepository(name, Map.of("README.md", "A shop.\n"));
    var pull = hosted.pullRequest().file("src/cart.ts", "export const step = 1;\n").open();
    hosted
        .ci()
        .start(pull.head(), "pages")
        .summarise(
            "**Preview:** <a href='%s'>here</a>.".formatted(site.page("/", Guiding.page("2"))))
        .complete("success");
    variables.put("GH_TOKEN", gitHub.userToken());
    configure("previewHosts: " + site.host());
    model.answer(Guiding::reply);
    return pull.url().toString();
  }
}
