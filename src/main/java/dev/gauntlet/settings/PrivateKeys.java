package dev.gauntlet.settings;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Reads the App's RSA key. No error repeats the value: it may be a mangled key. */
final class PrivateKeys {
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN (RSA )?PRIVATE KEY-----([^-]+)-----END");
  private static final byte[] RSA_ALGORITHM =
      HexFormat.of().parseHex("020100300d06092a864886f70d0101010500");

  private PrivateKeys() {}

  static PrivateKey read(String pemOrPath) {
    var pem = PEM.matcher(pemOrPath.contains("-----BEGIN") ? pemOrPath : contentOf(pemOrPath));
    if (!pem.find()) {
      throw unusable("holds no unencrypted RSA key in PEM form");
    }
    try {
      // Files of variables often hold a key on one line, with \n written out.
      var der = Base64.getMimeDecoder().decode(pem.group(2).replaceAll("\\\\[rn]", ""));
      return KeyFactory.getInstance("RSA")
          .generatePrivate(new PKCS8EncodedKeySpec(pem.group(1) == null ? der : pkcs8(der)));
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw unusable("holds a damaged key");
    }
  }

  private static String contentOf(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException | InvalidPathException e) {
      throw unusable("is neither PEM text nor the path of a readable file");
    }
  }

  /** GitHub issues PKCS#1, which Java reads only inside a PKCS#8 envelope. */
  private static byte[] pkcs8(byte[] pkcs1) {
    var length = RSA_ALGORITHM.length + 4 + pkcs1.length;
    return ByteBuffer.allocate(4 + length)
        .putShort((short) 0x3082)
        .putShort((short) length)
        .put(RSA_ALGORITHM)
        .putShort((short) 0x0482)
        .putShort((short) pkcs1.length)
        .put(pkcs1)
        .array();
  }

  private static SettingsException unusable(String cause) {
    return new SettingsException(
        "GAUNTLET_PRIVATE_KEY "
            + cause
            + ". Use the .pem file from the App's settings page, or its text.");
  }
}
