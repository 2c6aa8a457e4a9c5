package dev.gauntlet.browser;

/** The browser cannot go on. The message is a sentence that is fit to show. */
public final class BrowserException extends RuntimeException {
  BrowserException(String message) {
    super(message);
  }
}
