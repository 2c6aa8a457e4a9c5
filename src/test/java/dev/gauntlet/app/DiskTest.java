package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiskTest extends AppScenario {
  @Test
  void screenshotsArePrunedOldestFirstAndGoWithTheirRepository() throws IOException {
    configure("server: {screenshotMegabytes: 1, screenshotDays: 10}");
    start();
    settled(change());
    var walks = Disk.screenshotsOf(data, repository.id()).resolve("previews");
    for (var walk : Map.of("expired", 11, "older", 2, "newer", 1).entrySet()) {
      var folder = Files.createDirectories(walks.resolve(walk.getKey()));
      Files.write(folder.resolve("1.png"), new byte[600_000]);
      Files.setLastModifiedTime(
          folder, FileTime.from(Instant.now().minus(Duration.ofDays(walk.getValue()))));
    }

    pass(Duration.ofMinutes(10));
    assertThat(walks.toFile().list()).containsExactly("newer");

    repository.uninstall();
    settle();
    assertThat(data.resolve("screenshots")).isEmptyDirectory();
  }
}
