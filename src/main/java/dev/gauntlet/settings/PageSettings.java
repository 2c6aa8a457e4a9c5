package dev.gauntlet.settings;

import java.net.URI;
import java.util.Optional;

/** Where the pages are, and how people sign in to them. */
public record PageSettings(Optional<URI> publicUrl, Optional<Client> client) {
  /** The App's credentials for signing people in. */
  public record Client(String id, String secret) {
    @Override
    public String toString() {
      return id;
    }
  }

  public static PageSettings from(Environment environment) {
    var id = environment.credential("GAUNTLET_CLIENT_ID");
    var secret = environment.credential("GAUNTLET_CLIENT_SECRET");
    if (id.isPresent() != secret.isPresent()) {
      throw new SettingsException(
          "Sign-in with GitHub needs both GAUNTLET_CLIENT_ID and GAUNTLET_CLIENT_SECRET. Set the"
              + " other from the App's settings page, or neither.");
    }
    return new PageSettings(
        environment.url("GAUNTLET_PUBLIC_URL"),
        id.map(value -> new Client(value, secret.orElseThrow())));
  }

  public Optional<URI> resultPage(String runKey) {
    return publicUrl.map(url -> URI.create(url + "/runs/" + runKey));
  }

  /** What comes before every path, behind a proxy that serves Gauntlet in a folder. */
  public String root() {
    return publicUrl.map(URI::getRawPath).orElse("");
  }
}
