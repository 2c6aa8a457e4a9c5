package dev.gauntlet.browser;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One window: where it is, what it shows, and what it reports. */
final class Tab {
  private static final Duration QUIET = Duration.ofMillis(300);
  private static final int MOST_QUIETS = 30;
  private static final int MOST_FRAMES = 10;

  private final DevTools tools;
  private final Site site;
  private final Journal journal;
  private final String target;
  private final String session;
  private final Set<String> loading = new HashSet<>();
  private final Map<String, Integer> statuses = new HashMap<>();
  private int status;
  private int documents;
  private int requests;

  Tab(DevTools tools, String target, Site site, Journal journal) {
    this.tools = tools;
    this.site = site;
    this.journal = journal;
    this.target = target;
    session =
        tools
            .call(
                DevTools.BROWSER,
                "Target.attachToTarget",
                Map.of("targetId", target, "flatten", true))
            .path("sessionId")
            .asText();
    tools.listen(session, this::hear);
    Stream.of("Page", "Network", "Runtime", "Log")
        .forEach(domain -> call(domain + ".enable", Map.of()));
  }

  JsonNode call(String method, Map<String, ?> parameters) {
    return tools.call(session, method, parameters);
  }

  /** Chromium's name for the error, or nothing if the address was reached. */
  String open(String address) {
    if (!address.matches("(?is)https?://.*") || !site.holds(address)) {
      journal.refusal(address);
      throw new Misstep(Site.originOf(address) + " is not allowed");
    }
    return call("Page.navigate", Map.of("url", address)).path("errorText").asText();
  }

  /**
   * Waits until the page has made no request for a moment. One that never ends is waited for once.
   */
  void settle() {
    for (int quiets = 0, before = -1;
        quiets < MOST_QUIETS && (before != requests || !loading.isEmpty());
        quiets++) {
      before = requests;
      tools.pause(QUIET);
    }
    loading.clear();
  }

  /** Where it is, or where it failed to get. */
  String address() {
    var frame = call("Page.getFrameTree", Map.of()).at("/frameTree/frame");
    return frame
        .path("unreachableUrl")
        .asText(frame.path("url").asText() + frame.path("urlFragment").asText());
  }

  /** Of the last document; 0 if it is not known. */
  int status() {
    return status;
  }

  /** How many documents it has shown. The numbers of controls hold for one. */
  int documents() {
    return documents;
  }

  Outline outline() {
    var outline = new Outline();
    frames(call("Page.getFrameTree", Map.of()).path("frameTree"))
        .filter(frame -> !frame.has("parentId") || !frame.has("unreachableUrl"))
        .limit(MOST_FRAMES)
        .forEach(frame -> {
          try {
            outline.add(
                call("Accessibility.getFullAXTree", Map.of("frameId", frame.path("id").asText()))
                    .path("nodes"));
          } catch (Misstep _) {
            // The frame has gone since it was listed.
          }
        });
    return outline;
  }

  private static Stream<JsonNode> frames(JsonNode tree) {
    return Stream.concat(
        Stream.of(tree.path("frame")), tree.path("childFrames").valueStream().flatMap(Tab::frames));
  }

  String screenshot() {
    call("Page.bringToFront", Map.of());
    return call("Page.captureScreenshot", Map.of()).path("data").asText();
  }

  private void hear(String event, JsonNode about) {
    var request = about.path("requestId").asText();
    switch (event) {
      case "Network.requestWillBeSent" -> {
        // A worker's script has no loader, and only the worker is told that it has loaded.
        if (!about.path("loaderId").asText().isEmpty()) {
          loading.add(request);
        }
        requests++;
        asked(about.at("/request/url").asText());
      }
      case "Network.webSocketCreated" -> asked(about.path("url").asText());
      case "Network.loadingFinished", "Network.loadingFailed" -> loading.remove(request);
      case "Network.responseReceived" -> {
        if (about.path("type").asText().equals("Document")
            && about.path("frameId").asText().equals(target)) {
          statuses.put(about.path("loaderId").asText(), about.at("/response/status").asInt());
        }
      }
      case "Page.frameNavigated" -> {
        if (!about.path("frame").has("parentId")) {
          documents++;
          status = statuses.getOrDefault(about.at("/frame/loaderId").asText(), 0);
          statuses.clear();
        }
      }
      case "Page.javascriptDialogOpening" -> {
        journal.step("Accepted a dialog: " + about.path("message").asText());
        tools.send(
            session,
            "Page.handleJavaScriptDialog",
            Map.of("accept", true, "promptText", about.path("defaultPrompt").asText()));
      }
      case "Runtime.exceptionThrown" -> {
        var details = about.path("exceptionDetails");
        journal.error(details.path("text").asText() + " " + textOf(details.path("exception")));
      }
      case "Runtime.consoleAPICalled" -> {
        if (about.path("type").asText().matches("error|assert")) {
          journal.error(about.path("args").valueStream().map(Tab::textOf).collect(joining(" ")));
        }
      }
      case "Log.entryAdded" -> logged(about.path("entry"));
      default -> {}
    }
  }

  private void asked(String address) {
    if (!address.matches("(?s)(data|about|blob):.*") && !site.holds(address)) {
      journal.refusal(address);
    }
  }

  /**
   * A request that Gauntlet refused, and the icon that a browser asks for unbidden, are no errors.
   */
  private void logged(JsonNode entry) {
    var address = entry.path("url").asText();
    var text = entry.path("text").asText();
    var isExcused =
        entry.path("source").asText().equals("network")
            && (!site.holds(address)
                || address.endsWith("/favicon.ico")
                || text.contains(site.notYetUp()));
    if (entry.path("level").asText().equals("error") && !isExcused) {
      journal.error(address.isEmpty() ? text : text + " (" + address + ")");
    }
  }

  private static String textOf(JsonNode remoteObject) {
    return remoteObject.path("description").asText(remoteObject.path("value").asText());
  }
}
