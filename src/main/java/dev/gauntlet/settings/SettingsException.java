package dev.gauntlet.settings;

/** A setting that cannot be used. The message names the place, the cause and the remedy. */
public final class SettingsException extends RuntimeException {
  private final int line;

  public SettingsException(String message) {
    super(message);
    line = 1;
  }

  SettingsException(String file, int line, String cause) {
    super("%s:%d: %s.".formatted(file, line, cause));
    this.line = line;
  }

  /** The line of the file that is at fault, or else its first. */
  public int line() {
    return line;
  }
}
