package dev.gauntlet.browser;

import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Running;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.PreviewHosts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.Map;
import java.util.Set;

/**
 * Headless Chromium in a sandbox without a network. Its own sandbox cannot start inside that one.
 * Opening it throws {@link BrowserException}.
 */
public final class Browser implements AutoCloseable {
  /**
   * Chromium speaks on descriptors 3 and 4. One process for all frames lets one session read them.
   * Even headless, each window would load two pages of its own for the address bar.
   */
  private static final String CHROMIUM =
      """
      browser=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
        { echo 'Chromium is not installed. Install it, as with "apt-get install chromium".' >&2; exit 127; }
      profile=$(mktemp -d)
      HOME=$profile "$browser" --headless --no-sandbox --disable-gpu --disable-quic --no-first-run \
      --disable-background-networking --disable-component-update --disable-sync --disable-extensions \
      --disable-site-isolation-trials --disable-back-forward-cache --no-startup-window --mute-audio \
      --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup \
      --window-size=1280,900 --lang=en-US --remote-debugging-pipe --user-data-dir="$profile" %s \
      3<&0 4>&1 </dev/null >&2
      """;

  private static final String TO_THE_GATE =
      """
      command -v socat >/dev/null ||
        { echo 'socat is not installed. Install it, as with "apt-get install socat".' >&2; exit 127; }
      socat TCP4-LISTEN:1080,bind=127.0.0.1,fork,backlog=64 UNIX-CONNECT:gate </dev/null >&2 &
      """;

  private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

  private final Running chromium;
  private final DevTools tools;
  private final Site site;
  private final Runnable cleanUp;

  private Browser(Running chromium, Site site, Runnable cleanUp) {
    this.chromium = chromium;
    this.tools = new DevTools(chromium);
    this.site = site;
    this.cleanUp = cleanUp;
  }

  /**
   * A browser that sees no file of the host's or the project's, and reaches {@code hosts} alone.
   */
  public static Browser reaching(PreviewHosts hosts, Sandbox sandbox) {
    var workspace = Workspace.empty();
    Runnable cleanUp = workspace::close;
    try {
      var gate = new Gate(workspace.files().root().resolve("gate"), hosts, InetAddress::getByName);
      cleanUp =
          () -> {
            gate.close();
            workspace.close();
          };
      var script =
          TO_THE_GATE
              + CHROMIUM.formatted(
                  "--proxy-server=socks5://127.0.0.1:1080 '--proxy-bypass-list=<-loopback>'");
      return new Browser(
          sandbox.start(workspace, script, Network.OFF),
          new Site(
              hosts::allows, "net::ERR_PROXY_CONNECTION_FAILED", Set.of(401, 403, 502, 503, 504)),
          cleanUp);
    } catch (IOException e) {
      cleanUp.run();
      throw new BrowserException(Wording.sentence(String.valueOf(e.getMessage())));
    }
  }

  /**
   * A browser beside the server that the script {@code serve} starts in {@code workspace}. It
   * reaches loopback alone, and a walk waits a minute for the server to listen.
   */
  public static Browser beside(String serve, Workspace workspace, Sandbox sandbox) {
    var script =
        "sh -c %s </dev/null >&2 &\n".formatted(Sandbox.quoted(serve))
            + CHROMIUM.formatted(
                "--no-proxy-server '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost,"
                    + " EXCLUDE 127.0.0.1, EXCLUDE ::1'");
    try {
      return new Browser(
          sandbox.start(workspace, script, Network.OFF),
          new Site(Browser::isLoopback, "net::ERR_CONNECTION_REFUSED", Set.of()),
          () -> {});
    } catch (IOException e) {
      throw new BrowserException(Wording.sentence(String.valueOf(e.getMessage())));
    }
  }

  private static boolean isLoopback(URI address) {
    return String.valueOf(address.getScheme()).matches("https?")
        && LOOPBACK.contains(String.valueOf(address.getHost()));
  }

  public boolean isAlive() {
    return chromium.isAlive();
  }

  Windows windows(Journal journal) {
    return new Windows(tools, site, journal);
  }

  /** Such as Chrome/140.0.7339.80. Throws {@link BrowserException} if it did not start. */
  public String version() {
    return tools.call(DevTools.BROWSER, "Browser.getVersion", Map.of()).path("product").asText();
  }

  /** Each walk begins with no cookies and no storage. One that cannot be made is skipped. */
  public Walk walk(URI start, String errand, Guide guide) {
    return new Walker(tools, site, start, errand, guide).walk();
  }

  @Override
  public void close() {
    tools.close();
    cleanUp.run();
  }
}
