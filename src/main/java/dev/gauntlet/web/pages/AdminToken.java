package dev.gauntlet.web.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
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

  @Override
  public String toString() {
    return "AdminToken";
  }
}
