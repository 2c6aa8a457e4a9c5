package dev.gauntlet.review.preview;

import dev.gauntlet.browser.Walk;
import dev.gauntlet.process.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each walk's screenshots for a month, in a folder of its own under {@code root}. */
record Screenshots(Path root) {
  private static final Logger log = LoggerFactory.getLogger(Screenshots.class);
  private static final Duration KEPT = Duration.ofDays(30);
  private static final String PREFIX = "walk-";

  /** Gives their files. A full disk does not undo a walk. */
  List<String> keep(Walk walk, String name) {
    try {
      var folder = root.resolve(PREFIX + name);
      new Folder(folder).delete();
      var files = walk.saveScreenshots(folder);
      if (!files.isEmpty()) {
        dropOld();
      }
      return files.stream().map(Path::toString).toList();
    } catch (IOException | UncheckedIOException e) {
      log.warn("The screenshots could not be kept in {}: {}", root, e.toString());
      return List.of();
    }
  }

  private void dropOld() throws IOException {
    try (var walks = Files.newDirectoryStream(root, PREFIX + "*")) {
      for (var folder : walks) {
        if (Files.getLastModifiedTime(folder).toInstant().isBefore(Instant.now().minus(KEPT))) {
          new Folder(folder).delete();
        }
      }
    }
  }
}
