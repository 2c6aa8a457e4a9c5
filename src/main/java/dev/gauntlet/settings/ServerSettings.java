package dev.gauntlet.settings;

import java.security.PrivateKey;
import java.util.List;
import java.util.Optional;

/** What only the App needs. Its text form shows no secret. */
public record ServerSettings(
    String appId,
    PrivateKey privateKey,
    String webhookSecret,
    int port,
    Optional<String> adminToken,
    Optional<DatabaseUrl> database) {

  private static final List<String> REQUIRED =
      List.of("GAUNTLET_APP_ID", "GAUNTLET_PRIVATE_KEY", "GAUNTLET_WEBHOOK_SECRET");

  public static ServerSettings from(Environment environment) {
    var missing = REQUIRED.stream().filter(name -> environment.get(name).isEmpty()).toList();
    if (!missing.isEmpty()) {
      throw new SettingsException(
          "The App cannot start without %s. Set that too, as docs/deploy.md says. Or unset all of the App's variables, and gauntlet serve creates an App."
              .formatted(String.join(", ", missing)));
    }
    return new ServerSettings(
        environment.get("GAUNTLET_APP_ID").orElseThrow(),
        PrivateKeys.read(environment.get("GAUNTLET_PRIVATE_KEY").orElseThrow()),
        environment.get("GAUNTLET_WEBHOOK_SECRET").orElseThrow(),
        port(environment),
        environment.credential("GAUNTLET_ADMIN_TOKEN"),
        environment.get("GAUNTLET_DATABASE_URL").map(DatabaseUrl::parse));
  }

  public static int port(Environment environment) {
    var text = environment.get("GAUNTLET_PORT").orElse("8080");
    if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
      throw new SettingsException(
          "GAUNTLET_PORT must be a number from 0 to 65535, not \"%s\".".formatted(text));
    }
    return Integer.parseInt(text);
  }

  @Override
  public String toString() {
    return "App %s on port %d".formatted(appId, port);
  }
}
