package dev.gauntlet.browser;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a browser is there to visit. The sandbox enforces the bounds; these only explain them.
 *
 * @param notYetUp the error while what started with the browser does not listen yet
 * @param closed the statuses of a first page that say that the site is down or wants a sign-in
 */
record Site(Predicate<URI> bounds, String notYetUp, Set<Integer> closed) {
  private static final Pattern ORIGIN = Pattern.compile("(?:blob:)?([a-zA-Z]+://[^/?#\\\\]*)");

  /** Browsers take addresses that {@link URI} does not, so only the origin is parsed. */
  static String originOf(String address) {
    var origin = ORIGIN.matcher(address);
    return origin.lookingAt() ? origin.group(1) : address.replaceFirst("(?s):.*", ":");
  }

  boolean holds(String address) {
    try {
      return bounds.test(new URI(originOf(address).replaceFirst("^ws", "http")));
    } catch (URISyntaxException _) {
      return false;
    }
  }
}
