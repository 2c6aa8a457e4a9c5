package dev.gauntlet.web.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import java.time.Duration;
import java.util.Optional;

/** The operator's token. With none set, nothing matches it. */
public final class AdminToken {
  /** Such a token need not wait behind guesses, so a flood of them cannot shut the admin out. */
  private static final int TOO_LONG_TO_GUESS = 20;

  private final Guesses guesses = new Guesses(Duration.ofMillis(250), Duration.ofSeconds(10));
  private final Optional<String> value;

  public AdminToken(Optional<String> value) {
    this.value = value;
  }

  boolean isSet() {
    return value.isPresent();
  }

  /** For a token that was accepted before, and so is no guess. */
  boolean is(String known) {
    return value.filter(token -> Secret.same(token, known)).isPresent();
  }

  boolean accepts(String given) {
    return value
        .map(token -> token.length() >= TOO_LONG_TO_GUESS ? is(given) : guesses.admit(is(given)))
        .orElse(false);
  }

  boolean isBearerOf(Context context) {
    var given = requireNonNullElse(context.header("Authorization"), "").split(" +", 2);
    return given.length == 2 && given[0].equalsIgnoreCase("Bearer") && accepts(given[1]);
  }

  /** Ends the request with 401 otherwise. */
  public void requireBearer(Context context) {
    if (!isBearerOf(context)) {
      context.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse("Send the server's GAUNTLET_ADMIN_TOKEN as a bearer token.");
    }
  }
}
