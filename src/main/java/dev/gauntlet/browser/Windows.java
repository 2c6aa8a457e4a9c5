package dev.gauntlet.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;

/** The windows of one walk, which share their cookies with no other. */
final class Windows implements AutoCloseable {
  private final DevTools tools;
  private final Function<String, Tab> attach;
  private final String context;
  private final SequencedMap<String, Tab> tabs = new LinkedHashMap<>();

  Windows(DevTools tools, Site site, Journal journal) {
    this.tools = tools;
    attach = target -> new Tab(tools, target, site, journal);
    context = call("Target.createBrowserContext", Map.of()).path("browserContextId").asText();
    call("Browser.setDownloadBehavior", Map.of("behavior", "deny", "browserContextId", context));
    call("Target.createTarget", Map.of("url", "about:blank", "browserContextId", context));
  }

  /** The newest that is still open. */
  Tab front() {
    var open =
        call("Target.getTargets", Map.of())
            .path("targetInfos")
            .valueStream()
            .filter(target ->
                target.path("type").asText().equals("page")
                    && target.path("browserContextId").asText().equals(context))
            .map(target -> target.path("targetId").asText())
            .toList();
    tabs.keySet().retainAll(open);
    open.forEach(target -> tabs.computeIfAbsent(target, attach));
    if (tabs.isEmpty()) {
      throw new BrowserException("The page closed its window.");
    }
    return tabs.lastEntry().getValue();
  }

  /** The front window, once it and the one before it have come to rest. */
  Tab settled(Tab before) {
    before.settle();
    var front = front();
    if (!front.equals(before)) {
      front.settle();
    }
    return front;
  }

  private JsonNode call(String method, Map<String, ?> parameters) {
    return tools.call(DevTools.BROWSER, method, parameters);
  }

  @Override
  public void close() {
    tools.send(
        DevTools.BROWSER, "Target.disposeBrowserContext", Map.of("browserContextId", context));
  }
}
