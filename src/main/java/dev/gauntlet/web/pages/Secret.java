package dev.gauntlet.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The random value of a cookie. All that is tied to a browser is derived from it. */
record Secret(String value) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

  static Secret random() {
    var bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return new Secret(TEXT.encodeToString(bytes));
  }

  static Optional<Secret> parse(@Nullable String cookie) {
    return Optional.ofNullable(cookie).filter(text -> text.matches("[\\w-]{43}")).map(Secret::new);
  }

  static boolean same(String expected, @Nullable String given) {
    return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
  }

  static String hash(String text) {
    try {
      return TEXT.encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** What is derived for one purpose tells nothing of the secret, or of that for another. */
  String derive(String purpose) {
    return hash(purpose + ":" + value);
  }

  /** Encrypts the one text that a secret ever seals, which is why the nonce can be fixed. */
  String seal(String text) {
    return TEXT.encodeToString(crypt(Cipher.ENCRYPT_MODE, text.getBytes(UTF_8)));
  }

  String unseal(String sealed) {
    return new String(crypt(Cipher.DECRYPT_MODE, Base64.getUrlDecoder().decode(sealed)), UTF_8);
  }

  private byte[] crypt(int mode, byte[] input) {
    try {
      var cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(
          mode,
          new SecretKeySpec(Base64.getUrlDecoder().decode(derive("key")), "AES"),
          new GCMParameterSpec(128, new byte[12]));
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return "Secret";
  }
}
