package dev.gauntlet.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.github.FakeGitHub;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MirrorsTest {
  private static final List<String> MAIN = List.of("refs/heads/main");

  @TempDir Path data;
  private FakeGitHub gitHub;
  private URI url;
  private Mirrors mirrors;

  @BeforeEach
  void host(@TempDir Path folder) {
    gitHub = new FakeGitHub(folder);
    url = gitHub.createRepository("acme/shop", Map.of("a.txt", "A\n")).makePublic().cloneUrl();
    mirrors = new Mirrors(data);
  }

  @AfterEach
  void stop() {
    gitHub.close();
  }

  @Test
  void oldOnesGoAndThenTheLeastRecentButNeverOneInUse() throws IOException {
    for (var id = 1; id <= 4; id++) {
      fetch(id).repository().close();
      Files.write(data.resolve("mirrors/" + id + ".git/ballast"), new byte[1_000_000]);
      Files.setLastModifiedTime(
          data.resolve("mirrors/" + id + ".git"), FileTime.fromMillis(id * 1_000L));
    }

    mirrors.prune(Instant.ofEpochSecond(2), Long.MAX_VALUE);
    assertThat(mirrors.ids()).containsOnly(2L, 3L, 4L);
    mirrors.prune(Instant.EPOCH, 2_500_000);
    assertThat(mirrors.ids()).containsOnly(3L, 4L);

    try (var _ = fetch(3).repository()) {
      fetch(3).repository().close();
      mirrors.prune(Instant.EPOCH, 0);
      assertThat(mirrors.ids()).containsOnly(3L);
    }
    mirrors.prune(Instant.EPOCH, 0);
    assertThat(mirrors.ids()).isEmpty();
  }

  @Test
  void aFailureOfTheOtherSideCostsNoMirror() {
    var sound = fetch(1);
    gitHub.fail("GET", ".*", 500, 1);

    assertThatThrownBy(() -> fetch(1)).isInstanceOf(GitException.class);

    assertThat(sound.wasDamaged().getAsBoolean()).isFalse();
    sound.repository().close();
  }

  private Mirrors.Fetched fetch(long id) {
    return mirrors.fetch(new Mirrors.Remote(id, url, Optional.empty()), MAIN);
  }
}
