package dev.gauntlet.settings;

/** A setting that cannot be used. The message names the place, the cause and the remedy. */
public final class SettingsException extends RuntimeException {
  public SettingsException(String message) {
    super(message);
  }
}
