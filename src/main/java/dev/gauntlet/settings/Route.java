package dev.gauntlet.settings;

import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One model at one address.
 *
 * @param name what the operator calls it; {@code default} for the one from the environment
 * @param url the API's base, such as {@code https://api.openai.com/v1}
 * @param keySetting the environment variable that holds the key, for error messages
 * @param contextTokens input and output together
 * @param stream whether the server may be asked to stream
 */
public record Route(
    String name,
    Vendor vendor,
    String model,
    URI url,
    @Nullable String key,
    String keySetting,
    int contextTokens,
    int outputTokens,
    @Nullable String effort,
    Duration timeout,
    boolean stream,
    Optional<Price> price) {

  public enum Vendor {
    ANTHROPIC,
    OPENAI
  }

  /** As the operator wrote it, such as {@code openai:gpt-6-luna}. Never holds the key. */
  @Override
  public String toString() {
    return vendor.name().toLowerCase(Locale.ROOT) + ":" + model;
  }
}
