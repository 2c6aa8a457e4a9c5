package dev.gauntlet.settings;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The process's variables. A blank one counts as unset. */
public record Environment(Map<String, String> variables) {

  public Optional<String> get(String name) {
    return Optional.ofNullable(variables.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  public Optional<URI> url(String name) {
    return get(name)
        .map(text -> webAddress(text, cause -> new SettingsException(name + " " + cause + ".")));
  }

  /** A value that goes into an HTTP header, where a stray character would fail every request. */
  public Optional<String> credential(String name) {
    var value = get(name);
    if (value.isPresent() && !value.get().matches("[ -~]+")) {
      throw new SettingsException(
          name + " holds a line break or a character outside ASCII. Copy it again.");
    }
    return value;
  }

  /** {@code text} as an address without a final slash. Errors leave it out: it may hold a key. */
  public static URI webAddress(String text, Function<String, SettingsException> error) {
    if (!text.matches("(?i)https?://[^/?#@\\s]+(/[^?#\\s]*)?")) {
      throw error.apply(
          "must be an address such as https://host/path, with no user name and no query");
    }
    try {
      return new URI(text.replaceAll("/+$", ""));
    } catch (URISyntaxException e) {
      throw error.apply("is not a valid address: " + e.getReason());
    }
  }

  @Override
  public String toString() {
    return "Environment";
  }
}
