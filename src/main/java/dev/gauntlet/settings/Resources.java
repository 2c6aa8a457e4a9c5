package dev.gauntlet.settings;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The text files that ship inside the jar: prompts, personas, schemas. */
public final class Resources {
  private static final Path ROOT = root();

  private Resources() {}

  public static String read(String name) {
    try {
      return Files.readString(ROOT.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names of the files in {@code folder}, sorted and without the folder. */
  public static List<String> list(String folder) {
    try (var files = Files.list(ROOT.resolve(folder))) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path root() {
    try {
      var uri = requireNonNull(Resources.class.getResource("/gauntlet/")).toURI();
      return uri.getScheme().equals("jar")
          ? FileSystems.newFileSystem(uri, Map.of()).getPath("/gauntlet")
          : Path.of(uri);
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Gauntlet's own resources cannot be opened", e);
    }
  }
}
