package dev.gauntlet.store;

import java.time.Instant;
import java.util.List;

/**
 * A reason to look at a pull request.
 *
 * @param key the same for an event that arrives twice
 * @param delivery the id of the webhook that brought it, or empty
 */
public record Request<C>(
    String key, Address address, Instant receivedAt, C cause, String delivery) {
  public Request(String key, Address address, Instant receivedAt, C cause) {
    this(key, address, receivedAt, cause, "");
  }

  public Request<C> from(String delivery) {
    return new Request<>(key, address, receivedAt, cause, delivery);
  }

  public static List<String> keys(List<? extends Request<?>> requests) {
    return requests.stream().map(request -> request.key()).toList();
  }

  @Override
  public String toString() {
    return "%s (%s)".formatted(address, key);
  }
}
