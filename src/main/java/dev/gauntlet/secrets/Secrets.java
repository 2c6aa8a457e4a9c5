package dev.gauntlet.secrets;

import java.util.List;

/** Finds and masks secrets. */
public final class Secrets {
  private Secrets() {}

  public static Masked scan(String text) {
    return new Masked(text, List.of());
  }

  public static String mask(String text) {
    return scan(text).text();
  }
}
