package dev.gauntlet.web.pages;

import io.javalin.http.HttpStatus;

/** Ends a request with a page that says why. */
final class Refusal extends RuntimeException {
  private final HttpStatus status;

  Refusal(HttpStatus status, String message) {
    super(message);
    this.status = status;
  }

  /** The same for what does not exist and for what the viewer may not see. */
  static Refusal notFound() {
    return new Refusal(
        HttpStatus.NOT_FOUND,
        "There is no such page, or you may not see it. Old results are deleted.");
  }

  HttpStatus status() {
    return status;
  }
}
