package dev.gauntlet.web.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import java.util.Optional;

/** The operator's token. With none set, nothing matches it. */
public record AdminToken(Optional<String> value) {
  boolean is(String given) {
    return value.filter(token -> Secret.same(token, given)).isPresent();
  }

  public boolean isBearerOf(Context context) {
    var given = requireNonNullElse(context.header("Authorization"), "").split(" +", 2);
    return given.length == 2 && given[0].equalsIgnoreCase("Bearer") && is(given[1]);
  }

  /** Ends the request with 401 otherwise. */
  public void requireBearer(Context context) {
    if (!isBearerOf(context)) {
      context.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse("Send the server's GAUNTLET_ADMIN_TOKEN as a bearer token.");
    }
  }

  @Override
  public String toString() {
    return "AdminToken";
  }
}
