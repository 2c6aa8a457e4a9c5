package dev.gauntlet.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.secrets.Secrets;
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

  /** The files at the tip of a branch. Their content leaves it only masked. */
  final class Branch {
    private final String name;
    private final Function<String, Optional<byte[]>> files;

    public Branch(String name, Function<String, Optional<byte[]>> files) {
      this.name = name;
      this.files = files;
    }

    public String name() {
      return name;
    }

    Optional<byte[]> file(String path) {
      return files.apply(path);
    }

    /** Throws {@link SettingsException} where the file is broken. */
    RepositorySettings settings(RepositorySettings defaults) {
      var found = new LinkedHashMap<String, byte[]>();
      PATHS.forEach(path -> file(path).ifPresent(bytes -> found.put(path, bytes)));
      if (found.size() > 1) {
        throw new SettingsException("Both " + String.join(" and ", PATHS) + " exist; keep one.");
      }
      if (found.isEmpty()) {
        return defaults;
      }
      var path = found.firstEntry().getKey();
      var text = YamlText.decode(path, found.firstEntry().getValue());
      return defaults.overriddenBy(YamlValue.parse(path, Secrets.mask(text)));
    }

    /** In any encoding, since that may be what is wrong with the file. */
    private boolean mentionsSilence() {
      return PATHS.stream()
          .flatMap(path -> file(path).stream())
          .map(bytes -> new String(bytes, ISO_8859_1).replace("\0", ""))
          .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains("silent"));
    }
  }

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
    try {
      return new Valid(branch.settings(defaults));
    } catch (SettingsException e) {
      return new Broken(
          "%s Settings are read from %s, so the fix takes effect once it is there."
              .formatted(e.getMessage(), branch.name()),
          defaults.silent() || branch.mentionsSilence());
    }
  }

  default boolean asksForSilence() {
    return this instanceof Valid(var settings) && settings.silent();
  }
}
