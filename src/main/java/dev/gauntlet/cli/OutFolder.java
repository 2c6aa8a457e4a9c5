package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that --out names. It is made before the review, so a wrong one costs no tokens. */
record OutFolder(Path path) {

  static OutFolder create(Path path) {
    try (var files = Files.list(Files.createDirectories(path))) {
      if (files.findAny().isEmpty()) {
        // In a working tree, the next review would take the report for untracked work.
        Files.writeString(path.resolve(".gitignore"), "*\n");
      }
      return new OutFolder(path);
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  void write(Outcome outcome) {
    try {
      for (var document : outcome.documents().values()) {
        Files.write(path.resolve(document.name()), document.text().get().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  private static TargetException unwritable(Path path, IOException cause) {
    return new TargetException(
        "--out %s is not a folder that can be written to (%s)".formatted(path, cause));
  }
}
