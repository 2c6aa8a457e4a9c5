package dev.gauntlet.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What came of reading {@code .github/gauntlet.yml}. An absent file gives the defaults. */
public sealed interface SettingsFile {
  List<String> PATHS = List.of(".github/gauntlet.yml", ".github/gauntlet.yaml");

  record Valid(RepositorySettings settings) implements SettingsFile {}

  /**
   * A file that cannot be used.
   *
   * @param asksForSilence whether the broken text mentions {@code silent}, or a sound file on the
   *     other branch sets it
   */
  record Broken(String cause, boolean asksForSilence) implements SettingsFile {}

  /** The files at the tip of a branch. */
  record Branch(String name, Function<String, Optional<String>> files) {}

  /** The settings for a change into {@code base}. */
  static SettingsFile read(Branch base, Branch defaultBranch, RepositorySettings defaults) {
    var own = read(base, defaults);
    if (base.name().equals(defaultBranch.name())) {
      return own;
    }
    var binding = read(defaultBranch, defaults);
    if (own instanceof Valid(var settings) && binding instanceof Valid(var bounds)) {
      return new Valid(settings.boundBy(bounds));
    }
    var broken = own instanceof Broken first ? first : (Broken) binding;
    return new Broken(broken.cause(), own.asksForSilence() || binding.asksForSilence());
  }

  private static SettingsFile read(Branch branch, RepositorySettings defaults) {
    var texts = new LinkedHashMap<String, String>();
    PATHS.forEach(path -> branch.files().apply(path).ifPresent(text -> texts.put(path, text)));
    try {
      if (texts.size() > 1) {
        throw new SettingsException("Both " + String.join(" and ", PATHS) + " exist; keep one.");
      }
      return new Valid(
          texts.entrySet().stream()
              .findFirst()
              .map(file -> defaults.overriddenBy(YamlValue.parse(file.getKey(), file.getValue())))
              .orElse(defaults));
    } catch (SettingsException e) {
      return new Broken(
          "%s Settings are read from %s, so the fix takes effect once it is there."
              .formatted(e.getMessage(), branch.name()),
          defaults.silent()
              || texts.values().stream()
                  .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains("silent")));
    }
  }

  default boolean asksForSilence() {
    return this instanceof Valid(var settings) && settings.silent();
  }
}
