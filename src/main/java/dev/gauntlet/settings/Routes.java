package dev.gauntlet.settings;

import dev.gauntlet.secrets.Secrets;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the operator's routes. The environment's model, address and key make up the default one.
 */
final class Routes {
  static final String DEFAULT = "default";

  private static final String KEY = "GAUNTLET_MODEL_KEY";
  private static final Pattern MODEL = Pattern.compile("(?i)(anthropic|openai):\\s*(\\S+)");
  private static final List<String> KEYS =
      List.of(
          "model",
          "url",
          "keyEnv",
          "contextTokens",
          "outputTokens",
          "effort",
          "timeoutSeconds",
          "stream",
          "price");

  private Routes() {}

  static Map<String, Route> from(YamlValue yaml, Environment environment) {
    var declared = new LinkedHashMap<>(yaml.entries());
    if (environment.get("GAUNTLET_MODEL").isPresent()) {
      declared.putIfAbsent(DEFAULT, YamlValue.parse("GAUNTLET_MODEL", ""));
    }
    var routes = new LinkedHashMap<String, Route>();
    declared.forEach(
        (name, value) -> routes.put(name, route(name, value.fields(KEYS), environment)));
    return routes;
  }

  private static Route route(String name, YamlValue.Fields fields, Environment environment) {
    var overrides = name.equals(DEFAULT) ? environment : new Environment(Map.of());
    var model =
        overrides
            .get("GAUNTLET_MODEL")
            .map(text ->
                model(text, cause -> new SettingsException("GAUNTLET_MODEL " + cause + ".")))
            .orElseGet(() ->
                model(
                    fields.require("model").text(),
                    cause -> fields.require("model").error("\"model\" " + cause)));
    var vendor = Route.Vendor.valueOf(model.group(1).toUpperCase(Locale.ROOT));
    var url =
        overrides
            .url("GAUNTLET_MODEL_URL")
            .or(() ->
                fields
                    .get("url")
                    .map(value ->
                        Environment.webAddress(
                            value.text(), cause -> value.error("\"url\" " + cause))));
    var keySetting = keySetting(name, fields, environment);
    var key = keySetting.flatMap(environment::credential);
    if (key.isEmpty() && url.isEmpty()) {
      var cause = "%s has no key: set %s, or give the address of a server that needs none in %s";
      throw name.equals(DEFAULT)
          ? new SettingsException(cause.formatted(model.group(), KEY, "GAUNTLET_MODEL_URL."))
          : fields.parent().error(cause.formatted(model.group(), "\"keyEnv\"", "\"url\""));
    }
    var context =
        fields.number(
            "contextTokens",
            8_000,
            100_000_000,
            vendor == Route.Vendor.ANTHROPIC ? 200_000 : 128_000);

    return new Route(
        name,
        vendor,
        model.group(2),
        apiBase(vendor, url),
        key.orElse(null),
        keySetting.orElse("keyEnv"),
        context,
        fields.number("outputTokens", 256, context / 2, Math.min(16_000, context / 4)),
        fields.get("effort").map(YamlValue::text).orElse(null),
        Duration.ofSeconds(fields.number("timeoutSeconds", 1, 86_400, 600)),
        fields.flag("stream", true),
        price(fields, model.group(2)));
  }

  /** The default route's key is never lent to another route: it would go to another server. */
  private static Optional<String> keySetting(
      String route, YamlValue.Fields fields, Environment environment) {
    var named = fields.get("keyEnv").map(Routes::variableName);
    if (named.isPresent() && environment.get(named.get()).isEmpty()) {
      throw fields
          .require("keyEnv")
          .error("\"keyEnv\" names %s, which is not set".formatted(named.get()));
    }
    return named.or(() -> Optional.of(KEY).filter(_ -> route.equals(DEFAULT)));
  }

  /** A price that is written beside one model says nothing about another that replaces it. */
  private static Optional<Price> price(YamlValue.Fields fields, String model) {
    var isItsOwn =
        fields.get("model").stream()
            .allMatch(written -> written.text().matches("\\w+:\\s*" + Pattern.quote(model)));
    return fields.get("price").map(Price::from).filter(_ -> isItsOwn);
  }

  private static MatchResult model(String text, Function<String, SettingsException> error) {
    var matcher = MODEL.matcher(text);
    if (!matcher.matches()) {
      throw error.apply(
          "must be anthropic:NAME or openai:NAME, not \"%s\"; openai: covers every Chat Completions server"
              .formatted(Secrets.mask(text)));
    }
    return matcher;
  }

  private static String variableName(YamlValue value) {
    if (!value.text().matches("[A-Z_][A-Z0-9_]*")) {
      throw value.error(
          "\"keyEnv\" must be the name of an environment variable, in capitals, and not the key"
              + " itself");
    }
    return value.text();
  }

  /** Anthropic's own clients take the base without the version, so users write it both ways. */
  private static URI apiBase(Route.Vendor vendor, Optional<URI> url) {
    return switch (vendor) {
      case OPENAI -> url.orElse(URI.create("https://api.openai.com/v1"));
      case ANTHROPIC ->
          URI.create(
              url.map(URI::toString)
                  .orElse("https://api.anthropic.com")
                  .replaceFirst("(/v1)?$", "/v1"));
    };
  }
}
