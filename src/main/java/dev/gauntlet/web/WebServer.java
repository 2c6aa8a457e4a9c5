package dev.gauntlet.web;

import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.web.pages.Pages;
import dev.gauntlet.web.pages.SetupPages;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.util.function.Consumer;

/** The App's routes. */
public final class WebServer implements AutoCloseable {
  private static final int USUAL_DELIVERY_BYTES = 32 << 10;

  private final Javalin javalin;

  public WebServer(WebhookRoute webhook, ResultRoute result, MetricsRoute metrics, Pages pages) {
    this(routes -> {
      routes.post("/webhook", webhook);
      routes.after("/webhook", metrics::countDelivery);
      routes.get("/metrics", metrics);
      routes.get(ResultRoute.PATH, result);
      pages.addTo(routes);
    });
  }

  /** Until there is an App, no signature can be checked. */
  public WebServer(SetupPages setup) {
    this(routes -> {
      routes.post(
          "/webhook",
          context ->
              context
                  .status(HttpStatus.SERVICE_UNAVAILABLE)
                  .result("This server has no App yet. Open the link that it printed."));
      setup.addTo(routes);
    });
  }

  private WebServer(Consumer<RoutesConfig> routes) {
    javalin =
        Javalin.create(config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.concurrency.useVirtualThreads = true;
          config.http.prefer405over404 = true;
          config.jetty.modifyHttpConfiguration(
              http -> http.setInputBufferSize(USUAL_DELIVERY_BYTES));

          config.routes.get("/healthz", context -> context.result("ok"));
          routes.accept(config.routes);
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
