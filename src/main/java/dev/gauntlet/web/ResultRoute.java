package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.report.Json;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.web.pages.AdminToken;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.NotFoundResponse;

/** A pull request's newest result, for the bearer of the admin token. With none set, for nobody. */
public record ResultRoute(AdminToken adminToken, Reviews reviews) implements Handler {
  static final String PATH = "/api/repos/{owner}/{repo}/pulls/{number}/result";

  @Override
  public void handle(Context context) {
    adminToken.requireBearer(context);
    var result =
        reviews
            .newestResult(
                context.pathParam("owner") + "/" + context.pathParam("repo"),
                context.pathParamAsClass("number", Integer.class).get(),
                context.queryParamMap().containsKey("acceptance"))
            .orElseThrow(() -> new NotFoundResponse("This pull request has no result yet."));
    context
        .header("Cache-Control", "no-store")
        .contentType(ContentType.APPLICATION_JSON)
        .result(Json.of(result).getBytes(UTF_8));
  }
}
