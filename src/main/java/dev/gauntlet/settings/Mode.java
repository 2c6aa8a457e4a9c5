package dev.gauntlet.settings;

/** What the App may write to GitHub. */
public enum Mode {
  /** Check runs, and nothing else. */
  ADVISORY,
  /** Nothing. */
  SILENT;

  static Mode from(Environment environment) {
    var word = environment.get("GAUNTLET_MODE").orElse("advisory");
    return switch (word) {
      case "advisory" -> ADVISORY;
      case "silent" -> SILENT;
      default ->
          throw new SettingsException(
              "GAUNTLET_MODE cannot be \"%s\". Use advisory (check runs only) or silent (nothing is published)."
                  .formatted(word));
    };
  }
}
