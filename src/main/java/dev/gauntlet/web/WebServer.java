package dev.gauntlet.web;

import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.web.pages.Pages;
import io.javalin.Javalin;
import io.javalin.util.JavalinBindException;

/** The App's routes. */
public final class WebServer implements AutoCloseable {
  /** GitHub sends nothing larger. */
  private static final long MOST_BODY_BYTES = 25L << 20;

  private final Javalin javalin;

  public WebServer(WebhookRoute webhook, ResultRoute result, Pages pages) {
    javalin =
        Javalin.create(config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.concurrency.useVirtualThreads = true;
          config.http.maxRequestSize = MOST_BODY_BYTES;
          config.http.prefer405over404 = true;
          config.routes.post("/webhook", webhook);
          config.routes.get("/healthz", context -> context.result("ok"));
          config.routes.get(ResultRoute.PATH, result);
          pages.addTo(config.routes);
        });
  }

  /** Returns the port, which the system chooses where {@code port} is 0. */
  public int start(String host, int port) {
    try {
      return javalin.start(host, port).port();
    } catch (JavalinBindException e) {
      throw new SettingsException(
          "Port %d is taken or not allowed. Set GAUNTLET_PORT to another.".formatted(port));
    }
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
