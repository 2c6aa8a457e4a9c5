package dev.gauntlet.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.Command;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** A real git repository for a test, on the branch {@code main}. */
public record ScratchRepository(Path folder) {

  public static ScratchRepository in(Path folder) {
    var repository = new ScratchRepository(folder);
    repository.write(".git/description", "");
    repository.git("init", "-q", "-b", "main");
    return repository;
  }

  public ScratchRepository write(String path, String text) {
    return write(path, text.getBytes(UTF_8));
  }

  public ScratchRepository write(String path, byte[] bytes) {
    try {
      Files.createDirectories(folder.resolve(path).getParent());
      Files.write(folder.resolve(path), bytes);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public ScratchRepository commit(String message) {
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", message);
    return this;
  }

  /** Commits what is there as the base, and goes on on the branch {@code change}. */
  public ScratchRepository branch() {
    commit("Base").git("checkout", "-q", "-b", "change");
    return this;
  }

  public String git(String... arguments) {
    var words =
        Stream.concat(
                Stream.of("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"),
                Stream.of(arguments))
            .toList();
    var environment =
        Map.of(
            "PATH",
            System.getenv("PATH"),
            "GIT_CONFIG_GLOBAL",
            "/dev/null",
            "GIT_CONFIG_NOSYSTEM",
            "1");
    try {
      var output = new Command(words, folder, environment).run(Duration.ofMinutes(1), 1 << 24);
      if (output.status() != 0) {
        throw new IllegalStateException(words + ": " + output.errors());
      }
      return output.text().strip();
    } catch (IOException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }
}
