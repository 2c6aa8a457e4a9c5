package dev.gauntlet.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

/**
 * The credentials of the App that the set-up created. They are kept as variables, one a line, so
 * that the same file can configure another node.
 */
public record SavedApp(Path data) {
  private static final List<String> CREDENTIALS =
      List.of(
          "GAUNTLET_APP_ID",
          "GAUNTLET_PRIVATE_KEY",
          "GAUNTLET_WEBHOOK_SECRET",
          "GAUNTLET_CLIENT_ID",
          "GAUNTLET_CLIENT_SECRET");

  public Path file() {
    return data.resolve("app.env");
  }

  /**
   * {@code environment} with an App, or empty if there is none. One that sets any credential is
   * taken as it is, so that two Apps are never mixed.
   */
  public Optional<Environment> complete(Environment environment) {
    if (CREDENTIALS.stream().anyMatch(name -> environment.get(name).isPresent())) {
      return Optional.of(environment);
    }
    if (!Files.exists(file())) {
      return Optional.empty();
    }
    var saved = new Properties();
    try (var reader = Files.newBufferedReader(file())) {
      saved.load(reader);
    } catch (IOException | IllegalArgumentException e) {
      throw new SettingsException(
          "The App's credentials in %s cannot be read. Run Gauntlet as the user who owns that file, or restore it."
              .formatted(file()));
    }
    var variables = new HashMap<>(environment.variables());
    saved.stringPropertyNames().stream()
        .filter(name -> environment.get(name).isEmpty())
        .forEach(name -> variables.put(name, saved.getProperty(name)));
    return Optional.of(new Environment(variables));
  }

  /** The file appears whole or not at all, and only its owner can ever read it. */
  public void save(Map<String, String> variables) throws IOException {
    var lines =
        new TreeMap<>(variables)
            .entrySet().stream()
                .map(
                    variable -> variable.getKey() + "=" + variable.getValue().replaceAll("\\R", ""))
                .toList();
    var draft =
        Files.createTempFile(
            data,
            "app",
            ".tmp",
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    try {
      Files.write(draft, lines, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
