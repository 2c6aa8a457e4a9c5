package dev.gauntlet.web;

import dev.gauntlet.app.Meters;
import dev.gauntlet.web.pages.AdminToken;
import io.javalin.http.Context;
import io.javalin.http.Handler;

/** The node's metrics, for the bearer of the admin token. */
public record MetricsRoute(AdminToken adminToken, Meters meters) implements Handler {
  void countDelivery(Context webhook) {
    meters.delivery(webhook.statusCode());
  }

  @Override
  public void handle(Context context) {
    adminToken.requireBearer(context);
    context
        .header("Cache-Control", "no-store")
        .contentType("text/plain; version=0.0.4; charset=utf-8")
        .result(meters.scrape());
  }
}
