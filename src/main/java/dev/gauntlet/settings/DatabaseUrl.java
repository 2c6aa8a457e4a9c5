package dev.gauntlet.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where PostgreSQL is. Neither its text form nor an error shows the password.
 *
 * @param jdbc the address alone, since the driver quotes it in its errors
 * @param properties the user, the password and the query's parameters
 */
public record DatabaseUrl(String jdbc, Map<String, String> properties) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:jdbc:)?postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
              + "(?<hosts>(?:(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?,?)+)"
              + "(?:/(?<database>[^?@/]*))?(?:\\?(?<query>.*))?");

  /** The driver's names for parameters that libpq spells otherwise. */
  private static final Map<String, String> DRIVER_NAMES =
      Map.of(
          "connect_timeout", "connectTimeout",
          "application_name", "ApplicationName",
          "channel_binding", "channelBinding");

  public static DatabaseUrl parse(String text) {
    var url = FORM.matcher(text);
    if (!url.matches()) {
      throw malformed();
    }
    var properties = new HashMap<String, String>();
    for (var name : List.of("user", "password")) {
      Optional.ofNullable(url.group(name)).ifPresent(value -> properties.put(name, decode(value)));
    }
    for (var parameter : Objects.requireNonNullElse(url.group("query"), "").split("&", -1)) {
      var parts = parameter.split("=", 2);
      if (!parameter.isEmpty()) {
        // As the driver reads them, a plus in the query of a JDBC URL is a space.
        var value =
            parts.length == 1
                ? ""
                : text.startsWith("jdbc:") ? parts[1].replace('+', ' ') : parts[1];
        properties.put(DRIVER_NAMES.getOrDefault(parts[0], parts[0]), decode(value));
      }
    }
    return new DatabaseUrl(
        "jdbc:postgresql://%s/%s"
            .formatted(url.group("hosts"), Objects.requireNonNullElse(url.group("database"), "")),
        Map.copyOf(properties));
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException _) {
      throw malformed();
    }
  }

  private static SettingsException malformed() {
    return new SettingsException(
        "GAUNTLET_DATABASE_URL must read postgres://USER:PASSWORD@HOST/DATABASE, or be a"
            + " jdbc:postgresql:// URL. In a password, write / as %2F, ? as %3F and % as %25.");
  }

  @Override
  public String toString() {
    return jdbc.substring("jdbc:".length());
  }
}
