package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerSettingsTest {
  /** The bytes of a PKCS#8 envelope that come before the PKCS#1 key in it. */
  private static final int ENVELOPE = 26;

  private static PrivateKey key;
  private static String pkcs1;
  private static String pkcs8;

  @BeforeAll
  static void generateKey() throws GeneralSecurityException {
    var generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    key = generator.generateKeyPair().getPrivate();
    var der = key.getEncoded();
    pkcs8 = pem("PRIVATE KEY", der);
    pkcs1 = pem("RSA PRIVATE KEY", Arrays.copyOfRange(der, ENVELOPE, der.length));
  }

  @Test
  void readsTheKeyInEveryFormThatItIsPastedIn(@TempDir Path folder) throws IOException {
    for (var pem : List.of(pkcs1, pkcs8)) {
      var forms =
          List.of(
              pem,
              pem.replace("\r\n", "\n"),
              pem.replace("\r\n", " "),
              pem.replace("\r\n", ""),
              '"' + pem.replace("\r\n", "\\n") + '"',
              Files.writeString(folder.resolve("app.pem"), pem).toString());

      assertThat(forms).allSatisfy(form -> assertThat(read(form, "").privateKey()).isEqualTo(key));
    }
  }

  @Test
  void anUnusableKeyIsNeverRepeated() {
    var line = pkcs1.lines().toList().get(3);
    Map.of(
            pkcs1.replace(line, ""),
            "holds a damaged key",
            pkcs8.replace("PRIVATE", "ENCRYPTED PRIVATE"),
            "holds no unencrypted RSA key",
            line,
            "neither PEM text nor the path")
        .forEach((value, cause) ->
            assertThatThrownBy(() -> read(value, ""))
                .hasMessageStartingWith("GAUNTLET_PRIVATE_KEY")
                .hasMessageContaining(cause)
                .hasMessageNotContaining(line));
  }

  @Test
  void namesEveryMissingVariableAtOnce() {
    var blankSecret = new Environment(Map.of("GAUNTLET_WEBHOOK_SECRET", " "));

    assertThatThrownBy(() -> ServerSettings.from(blankSecret))
        .hasMessageContaining("GAUNTLET_APP_ID, GAUNTLET_PRIVATE_KEY, GAUNTLET_WEBHOOK_SECRET");
  }

  @Test
  void checksThePortAndShowsNoSecret() {
    assertThat(read(pkcs1, "")).hasToString("App 1 on port 8080");
    assertThatThrownBy(() -> read(pkcs1, "65536")).hasMessageStartingWith("GAUNTLET_PORT must be");
  }

  private static ServerSettings read(String privateKey, String port) {
    return ServerSettings.from(
        new Environment(
            Map.of(
                "GAUNTLET_APP_ID",
                "1",
                "GAUNTLET_PRIVATE_KEY",
                privateKey,
                "GAUNTLET_WEBHOOK_SECRET",
                "hush",
                "GAUNTLET_PORT",
                port)));
  }

  private static String pem(String label, byte[] der) {
    return String.join(
        "\r\n",
        "-----BEGIN " + label + "-----",
        Base64.getMimeEncoder().encodeToString(der),
        "-----END " + label + "-----");
  }
}
