package dev.gauntlet.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.settings.PreviewHosts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A window of real Chromium that a test drives itself. It reaches only the given sites. */
public final class Window implements AutoCloseable {
  private final Journal journal = new Journal();
  private final Browser browser;
  private final Tab tab;

  public Window(URI... sites) {
    browser =
        Browser.reaching(
            new PreviewHosts(Stream.of(sites).map(URI::getAuthority).toList()), Browsers.sandbox());
    tab = browser.windows(journal).front();
  }

  public void open(URI address) {
    navigate(() -> assertThat(tab.open(address.toString())).isEmpty());
  }

  public void resemble(int width, String colorScheme) {
    tab.call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", width < 600));
    tab.call(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colorScheme))));
  }

  /** Clicks the link or button whose text starts so, and waits for the page that it leads to. */
  public void click(String text) {
    navigate(() ->
        evaluate(
            "[...document.querySelectorAll('a, button')].find(it => it.textContent.startsWith('%s')).click()"
                .formatted(text)));
  }

  /**
   * These pages run no script, so one that has loaded is complete. Events are heard during calls.
   */
  private void navigate(Runnable step) {
    var before = tab.documents();
    step.run();
    while (tab.documents() == before
        || !evaluate("document.readyState").asText().equals("complete")) {
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      tab.call("Browser.getVersion", Map.of());
    }
  }

  public void fill(String field, String value) {
    evaluate("document.querySelector('[name=%s]').value = '%s'".formatted(field, value));
  }

  public String text() {
    return evaluate("document.body.innerText").asText();
  }

  /** The page's content security policy does not bind this. */
  public JsonNode evaluate(String script) {
    var answer = tab.call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true));
    assertThat(answer.has("exceptionDetails")).as("%s: %s", script, answer).isFalse();
    return answer.at("/result/value");
  }

  /** Violations of the policy and failed requests among them. */
  public List<String> errors() {
    return journal.sight("", "", 0).consoleErrors();
  }

  /**
   * Checks the page on a dark phone and a light desktop. With SCREENSHOTS set to a folder, pictures
   * go there.
   */
  public void look(String name) throws IOException {
    for (var scheme : List.of("dark", "light")) {
      var width = scheme.equals("dark") ? 375 : 1280;
      resemble(width, scheme);
      assertThat(evaluate("document.documentElement.scrollWidth").asInt())
          .as(name)
          .isLessThanOrEqualTo(width);
      assertThat(
              evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")
                  .asBoolean())
          .isEqualTo(scheme.equals("dark"));
      var folder = System.getenv("SCREENSHOTS");
      if (folder != null) {
        Files.write(
            Files.createDirectories(Path.of(folder)).resolve(name + "-" + scheme + ".png"),
            screenshot());
      }
    }
  }

  /** Of the whole page, as PNG. */
  public byte[] screenshot() {
    return Base64.getDecoder()
        .decode(
            tab.call("Page.captureScreenshot", Map.of("captureBeyondViewport", true))
                .path("data")
                .asText());
  }

  @Override
  public void close() {
    browser.close();
  }
}
