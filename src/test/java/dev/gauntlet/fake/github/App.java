package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** The App as it is registered: its credentials, and what the project's manifest asks for. */
record App(String name, Permissions permissions, List<String> events, String webhookSecret) {
  static final long ID = 4242;
  static final KeyPair KEYS = generateKeys();

  /** A PKCS#8 RSA key of this size is a header of so many bytes, then the PKCS#1 key. */
  private static final int PKCS8_HEADER = 26;

  static App fromManifest() {
    var file = Path.of(System.getProperty("gauntlet.home", "."), "app-manifest.yml");
    try {
      var manifest = new YAMLMapper().readTree(file.toFile());
      return new App(
          manifest.required("name").asText(),
          Permissions.of(manifest.required("default_permissions")),
          manifest.required("default_events").valueStream().map(JsonNode::asText).toList(),
          UUID.randomUUID().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The key in PKCS#1, the form in which GitHub issues it. */
  static String privateKeyPem() {
    var pkcs8 = KEYS.getPrivate().getEncoded();
    var pkcs1 = Arrays.copyOfRange(pkcs8, PKCS8_HEADER, pkcs8.length);
    var text = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(pkcs1);
    return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted("RSA PRIVATE KEY", text);
  }

  String slug() {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  /**
   * An event comes only with a subscription and the permission to read its subject. Those of
   * installations always come, and those of checks with the permission to write them.
   */
  boolean receives(String event) {
    if (event.startsWith("installation") || event.startsWith("check_")) {
      return event.startsWith("installation") || permissions.allow("checks", "write");
    }
    var subject =
        switch (event) {
          case "status" -> "statuses";
          case "workflow_run" -> "actions";
          default -> event.startsWith("issue") ? "issues" : "pull_requests";
        };
    return events.contains(event) && permissions.allow(subject, "read");
  }

  private static KeyPair generateKeys() {
    try {
      var generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(2048);
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
